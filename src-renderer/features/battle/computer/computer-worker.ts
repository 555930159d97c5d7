import { freeze } from 'immer';
import { answer } from '../../../../src-core/games/skedaddle/computer/answer';
import { decide } from '../../../../src-core/games/skedaddle/computer/decide';
import { consult } from '../../../../src-core/games/skedaddle/computer/no-map/consult';
import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
import type { FromWorker, Kept, ToWorker } from './worker-messages';

let kept: Kept;

function think({ view: sent, changed, seatId, skill, seed, answers, question }: ToWorker): FromWorker {
  kept = { ...kept, ...freeze(changed, true) };
  const { terrain, rules } = kept;
  const view: Battle = { ...sent, rules, table: { ...sent.table, terrain } };
  if (question) return { result: answer(view, seatId, question, skill, seed) };
  if (!view.mapped) return { result: consult(view, seatId, skill, seed, answers) };
  return { result: { decision: decide(view, seatId, skill, seed) } };
}

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  try {
    self.postMessage(think(data));
  } catch (error) {
    self.postMessage({ failure: String(error) } satisfies FromWorker);
  }
};
