import type { StepResult } from '../../../src-core/engine/step';
import { phraseText } from '../../../src-core/geometry/phrase';

/** The result of a step that must go through. Any other fails the test with its reason. */
export function done<State>(result: StepResult<State>) {
  if (result.outcome === 'refused') throw new Error(`Refused: ${result.reason}`);
  if (result.outcome === 'needs') throw new Error(`More dice needed: ${result.request.purpose}`);
  if (result.outcome === 'asks') throw new Error(`An answer is needed: ${phraseText(result.question.text)}`);
  return result;
}
