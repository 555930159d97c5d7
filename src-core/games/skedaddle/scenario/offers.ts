import { z } from 'zod';
import { byType } from '../../../engine/command-schema';
import { whyNoAction } from '../actions/take-action';
import type { Battle, Figure } from '../state/battle-state';
import { inchesToSpot } from '../rules/measuring';
import { hasCauseToLeave, whyNotGetAway } from './getaway';
import { lootOnTable, whyNotPickUp } from './loot';
import type { Phrase } from '../../../geometry/phrase';

export const scenarioActionSchema = z.lazy(() =>
  byType({ 'pick-up': { pieceId: z.string() }, 'get-away': {} }, { figureId: z.string() }),
);

type ScenarioAction = z.infer<typeof scenarioActionSchema>;

export interface ScenarioOffer {
  name: string;
  command: ScenarioAction;
  objection: Phrase | null;
}

/** Picking up the nearest loot, and getting away, where the scenario has a use for them. */
export function scenarioOffers(battle: Battle, figure: Figure): ScenarioOffer[] {
  const play = battle.scenario;
  if (!play) return [];
  const [figureId, unable] = [figure.id, whyNoAction(battle, figure, 'other')];
  const pickUps = lootOnTable(battle)
    .sort(
      (one, other) =>
        inchesToSpot(battle, figureId, one.centre) - inchesToSpot(battle, figureId, other.centre),
    )
    .map((loot): ScenarioOffer => ({
      name: `Pick up ${loot.name}`,
      command: { type: 'pick-up', figureId, pieceId: loot.id },
      objection: unable ?? whyNotPickUp(battle, play, figure, loot),
    }));
  const nearest = pickUps.find(({ objection }) => objection === null) ?? pickUps[0];
  const leave: ScenarioOffer = {
    name: 'Get away',
    command: { type: 'get-away', figureId },
    objection: unable ?? whyNotGetAway(battle, play, figure),
  };
  return [...(nearest ? [nearest] : []), ...(hasCauseToLeave(battle, play, figure) ? [leave] : [])];
}
