import { expect, test } from 'vitest';
import type { GameEvent } from '../../../../../src-core/engine/events';
import { entryLabel, historyEntrySchema } from '../../../../../src-core/engine/history';
import { battleEventOf, eventPhrase } from '../../../../../src-core/games/skedaddle/events/battle-events';
import { phraseText } from '../../../../../src-core/geometry/phrase';
import { deedsOf } from '../../../../../src-core/print/report/deeds';
import { recordOf } from '../../../../../src-core/print/report/record';
import { reportOf } from '../../../../../src-core/print/report/report';
import { type Scene, scene } from '../scene';

const inCentimetres = (event: GameEvent): string => phraseText(eventPhrase(event), 'centimetres');

/** A figure with inches in its name has moved 5″, which is 12.7 cm. */
function afterMove(): Scene {
  return scene({ 'Slim 6″': { type: 'Deputy', at: [10, 10] } }, { Bandit: [40, 40] })
    .draw('Slim 6″')
    .act('Slim 6″', { type: 'move', waypoints: [{ x: 15, y: 10 }] });
}

test('a saved move reads in centimetres in the log and on Undo, and its name is left alone', () => {
  const entry = historyEntrySchema.parse(JSON.parse(JSON.stringify(afterMove().timeline.entries.at(-1))));
  expect(entry.events.map(inCentimetres)).toEqual(['Slim 6″ moves 12.7\u00a0cm.']);
  expect(phraseText(entryLabel(entry), 'centimetres')).toBe('Slim 6″ moves 12.7\u00a0cm');
  expect(entry).toMatchObject({
    label: 'Slim 6″ moves 5.0″',
    events: [{ type: 'told', text: 'Slim 6″ moves 5.0″.' }],
  });
});

test('an event keeps the id, and the name that the figure had then', () => {
  const played = afterMove();
  const [moved] = played.events;
  played.edit('Slim 6″', { name: 'Hank' });
  expect(battleEventOf(moved!)).toMatchObject({
    kind: 'move',
    actor: { id: played.id('Hank'), name: 'Slim 6″' },
    inches: 5,
  });
});

test('a note is never converted, in the log or in the report', () => {
  const played = afterMove().play({ type: 'note', text: 'The fence is 6″ long.' });
  expect(played.events.map(inCentimetres)).toEqual(['The fence is 6″ long.']);
  expect(reportOf(recordOf(played.timeline)).chapters.at(-1)?.paragraphs).toContain('The fence is 6″ long.');
});

test('an event with only a sentence, or with data of an unknown kind, shows its sentence', () => {
  expect(inCentimetres({ type: 'told', text: 'Hank moves 5.0″.' })).toBe('Hank moves 5.0″.');
  expect(inCentimetres({ type: 'told', text: 'Hank yodels.', data: { kind: 'yodel' } })).toBe('Hank yodels.');
});

test('an event saved with a gist still gives its deed', () => {
  const step = recordOf(afterMove().timeline).steps.at(-1)!;
  const gist = { kind: 'move', actorId: 'figure-1', via: [{ x: 12, y: 12 }] };
  const events: GameEvent[] = [{ type: 'told', text: 'Hank moves 5.0″.', gist }];
  expect(deedsOf({ ...step, entry: { ...step.entry, events } })).toMatchObject([gist]);
});
