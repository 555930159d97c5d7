import { expect, it, vi } from 'vitest';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import { quickGunfight } from '../../../src-core/games/skedaddle/turn/setup';
import { GameSession } from '../../../src-renderer/services/game-session.svelte';
import { houseRules } from '../../core/games/skedaddle/scene';

const state = quickGunfight(houseRules, 'damaged');

it.each([
  { op: 'replace', path: ['nowhere', 'turn'], value: 1 },
  { op: 'replace', path: ['figures', 4_000_000_000], value: {} },
  { op: 'replace', path: ['figures', 'length'], value: 4_000_000_000 },
  { op: 'add', path: ['__proto__', 'polluted'], value: true },
  { op: 'replace', path: [], value: null },
  { op: 'replace', path: ['turn'], value: 'three' },
  { op: 'remove', path: ['figures', 0] },
])('Undo and Redo refuse the patch %j with a message, and play goes on', async (patch) => {
  const entry = { label: 'Edited', events: [], undo: [patch], redo: [patch] };
  const send = vi.fn(async () => {});
  const session = new GameSession(skedaddle, { state, entries: [entry, entry], cursor: 1 }, send);
  session.undo();
  expect(session.refusal.reason).toContain('cannot be undone: its record in the saved file is damaged');
  session.redo();
  expect(session.refusal.reason).toContain('cannot be redone');
  await session.saveNow();
  expect(send).not.toHaveBeenCalled();
  expect(session.state).toBe(state);
  session.run({ type: 'draw' });
  expect(session.state.turn).toBe(1);
  session.undo();
  expect([session.state, session.refusal]).toEqual([state, null]);
});
