import { counted, listed } from '../../../words';
import { formatLimit } from '../../../geometry/inches';
import { eventsBringing } from '../state/awaited-forces';
import type { Character } from '../state/character';
import type { MarkedObjective, Objective, Reinforcement, Terms } from '../state/scenario-state';
import type { Units } from '../../../geometry/units';

const EXITS: Record<Terms['exit'], string> = {
  own: 'the side’s own edge',
  opposite: 'the far edge',
  any: 'any edge',
};

export const DEPLOYMENTS: Record<Terms['deployment'], string> = {
  edges: 'Each posse starts along its own edge.',
  buildings: 'Each character rolls for a building.',
  raiders: 'The attackers ride in from a secret edge.',
  zones: 'Each posse starts in the zone drawn for it.',
};

export const SCORERS: Record<Objective['scoredBy'], string> = {
  all: 'Every side',
  attackers: 'Attackers',
  defenders: 'Defenders',
};

function markersText({ name, spots }: MarkedObjective): string {
  return `${spots.length > 1 ? 'each' : 'the'} ${name}`;
}

function taskText({ exit }: Terms, objective: Objective): string {
  switch (objective.kind) {
    case 'hold': {
      const place = objective.everyBuilding ? 'each numbered building' : markersText(objective);
      return `${place} held at the end${objective.when === 'end' ? '' : ' of a turn'}`;
    }
    case 'loot': {
      const { pointsInHand, pointsGuarded, scoredBy } = objective;
      const inHand = pointsInHand > 0 ? `, or ${pointsInHand} if it is only in hand` : '';
      const guards = scoredBy === 'attackers' ? 'Defenders' : 'Attackers';
      const guarded =
        pointsGuarded > 0 && scoredBy !== 'all'
          ? `. ${guards}: ${pointsGuarded} if it lies on the table`
          : '';
      return `${markersText(objective)} carried off by ${EXITS[exit]}${inHand}${guarded}`;
    }
    case 'wreck': {
      const { pointsSaved, scoredBy } = objective;
      const guards = scoredBy === 'attackers' ? 'Defenders' : 'Attackers';
      const saved = pointsSaved > 0 && scoredBy !== 'all' ? `. ${guards}: ${pointsSaved} if it stands` : '';
      return `${markersText(objective)} wrecked${saved}`;
    }
    case 'take-down':
      return `${objective.who === 'named' ? 'an enemy’s named figure' : 'each enemy'} dead or skedaddled`;
    case 'get-away':
      return `${objective.who === 'named' ? 'their named figure if it' : 'each figure that'} gets away by ${EXITS[exit]}`;
    case 'standing':
      return {
        anyone: 'each figure still standing',
        named: 'their named figure still standing',
        lawmen: 'each Lawman still standing, deputies included',
      }[objective.who];
  }
}

/** "Attackers: 2 points for each enemy dead or skedaddled." */
export function objectiveText(terms: Terms, objective: Objective): string {
  return `${SCORERS[objective.scoredBy]}: ${counted(objective.points, 'point')} for ${taskText(terms, objective)}.`;
}

/** "Deputy (Sixgun), Thug (Shotgun, Knife)". */
export function charactersText(characters: readonly Character[]): string {
  const armed = characters.map(({ name, weapons }) =>
    weapons.length > 0 ? `${name} (${weapons.join(', ')})` : name,
  );
  return listed(armed) || 'nobody yet';
}

export function reinforcementText(terms: Terms, force: Reinforcement): string {
  const edge = force.edge === 'own' ? 'their own' : `the ${force.edge}`;
  const idle = eventsBringing(terms, force).length === 0 ? ' No event brings them on.' : '';
  return `For the ${force.side}, by ${edge} edge: ${charactersText(force.characters)}.${idle}`;
}

export function endingText({ turnLimit, targetPoints }: Terms): string {
  const ends = [
    turnLimit && `after ${counted(turnLimit, 'turn')}`,
    targetPoints && `with the turn in which a side has ${counted(targetPoints, 'point')}`,
  ].filter(Boolean);
  return `It ends ${ends.join(', or ') || 'when only one side is left'}.`;
}

/** The deployment, the ending, and how this scenario's objectives are taken. */
export function smallPrint(terms: Terms, units: Units = 'inches'): string[] {
  const reach = formatLimit(terms.reachInches, units);
  const sentences = terms.objectives.flatMap((objective) => {
    const leaving = `Getting away is an action within ${reach} of the edge.`;
    if (objective.kind === 'get-away') return leaving;
    if (objective.kind === 'loot') return [`Picking up loot is an action within ${reach}.`, leaving];
    if (objective.kind === 'wreck')
      return `Blasts wreck ${markersText(objective)} at ${objective.damagePoints} damage.`;
    if (objective.kind !== 'hold') return [];
    const where = objective.everyBuilding ? 'inside' : `within ${formatLimit(objective.withinInches, units)}`;
    return `To hold a place, have the only unshocked figures ${where}.`;
  });
  return [DEPLOYMENTS[terms.deployment], endingText(terms), ...new Set(sentences)];
}

export const OBJECTIVE_NAMES: Record<Objective['kind'], string> = {
  hold: 'Hold ground',
  loot: 'Carry off loot',
  wreck: 'Wreck or save a building',
  'take-down': 'Take enemies down',
  'get-away': 'Get away',
  standing: 'Stay standing',
};
