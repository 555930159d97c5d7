import { z } from 'zod';
import type { GameEvent } from '../../../engine/events';
import type { Phrase } from '../../../geometry/phrase';
import { actionEventSchema, actionSentence } from './action-events';
import { byHandEventSchema, byHandSentence } from './by-hand-events';
import { cameraEventSchema, cameraSentence } from './camera-events';
import { correctionEventSchema, correctionSentence } from './correction-events';
import { outcomeEventSchema, outcomeSentence } from './outcome-events';
import { playerEventSchema, playerSentence } from './player-events';
import { rulingEventSchema, rulingSentence } from './ruling-events';
import { scenarioEventSchema, scenarioSentence } from './scenario-events';
import { specialEventSchema, specialSentence } from './special-events';
import { statusMarkerEventSchema, statusMarkerSentence } from './status-marker-events';
import { turnEventSchema, turnSentence } from './turn-events';

const battleEventSchema = z.discriminatedUnion('kind', [
  actionEventSchema,
  outcomeEventSchema,
  turnEventSchema,
  specialEventSchema,
  statusMarkerEventSchema,
  scenarioEventSchema,
  correctionEventSchema,
  rulingEventSchema,
  cameraEventSchema,
  playerEventSchema,
  byHandEventSchema,
]);

export type BattleEvent = z.infer<typeof battleEventSchema>;

function isIn<Group extends (typeof battleEventSchema.options)[number]>(
  group: Group,
  event: BattleEvent,
): event is z.infer<Group> {
  return group.options.some(({ shape }) => (shape.kind.values as ReadonlySet<string>).has(event.kind));
}

export function sentenceOf(event: BattleEvent): Phrase {
  if (isIn(actionEventSchema, event)) return actionSentence(event);
  if (isIn(outcomeEventSchema, event)) return outcomeSentence(event);
  if (isIn(turnEventSchema, event)) return turnSentence(event);
  if (isIn(specialEventSchema, event)) return specialSentence(event);
  if (isIn(statusMarkerEventSchema, event)) return statusMarkerSentence(event);
  if (isIn(scenarioEventSchema, event)) return scenarioSentence(event);
  if (isIn(correctionEventSchema, event)) return correctionSentence(event);
  if (isIn(rulingEventSchema, event)) return rulingSentence(event);
  if (isIn(cameraEventSchema, event)) return cameraSentence(event);
  if (isIn(playerEventSchema, event)) return playerSentence(event);
  return byHandSentence(event);
}

/** Nothing for an event saved with only its sentence, or with data that this version does not know. */
export function battleEventOf(event: GameEvent): BattleEvent | undefined {
  return event.type === 'told' && event.data ? battleEventSchema.safeParse(event.data).data : undefined;
}

/** What the log shows for an event of any game or age. */
export function eventPhrase(event: GameEvent): Phrase {
  if (event.type === 'waived') return event.phrase ?? event.text;
  const happened = battleEventOf(event);
  return happened ? sentenceOf(happened) : event.text;
}
