import { pointAlong } from '../../../src-core/geometry/point';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import { deploymentZones, figuresOutOfZone } from '../../../src-core/games/skedaddle/turn/deployment-zones';
import { sideOf } from '../../../src-core/games/skedaddle/state/pieces';
import { exitZones } from '../../../src-core/games/skedaddle/scenario/getaway';
import { lootCarriedBy } from '../../../src-core/games/skedaddle/scenario/loot';
import { isNamedFigure, placesToHold } from '../../../src-core/games/skedaddle/scenario/standing';
import type { Aftermath, Areas, Drawing, Pins } from '../../table/drawing';
import type { SideColour } from '../../../src-core/table/trail-shapes';
import { chosenUnits } from '../../ui/units.svelte';

/** The part of a drawing that no pointer can change. */
type Battlefield = Pick<Drawing, 'table' | 'areas' | 'aftermath' | 'pins'>;

export function areasOf(battle: Battle): Areas {
  const colourOf = (sideId: string | null): SideColour | null =>
    sideId === null ? null : sideOf(battle, sideId).colour;
  const zones = battle.turn === 0 ? deploymentZones(battle, chosenUnits()) : exitZones(battle);
  return {
    zones: zones.map(({ sideId, ...zone }) => ({ ...zone, colour: colourOf(sideId) })),
    places: placesToHold(battle).map(({ piece, withinInches, holderId }) => ({
      piece,
      withinInches,
      colour: colourOf(holderId),
    })),
  };
}

function aftermathOf(battle: Battle): Aftermath {
  return {
    crater: battle.lastBlast,
    graves: battle.figures
      .filter(({ status }) => status === 'dead')
      .map(({ position, sideId }) => ({ at: position, colour: sideOf(battle, sideId).colour })),
    dustClouds: battle.melees.flatMap((pair) => {
      const [first, second] = battle.figures.filter((figure) => pair.includes(figure.id));
      return first && second ? pointAlong(first.position, second.position, 0.5) : [];
    }),
    flags: (battle.statusMarkers ?? []).flatMap(({ on }) => ('at' in on ? on.at : [])),
  };
}

/** A ring on a figure outside its zone, a star on a named one, and a box on one with loot. */
function pinsOf(battle: Battle): Pins {
  const idsOf = (figures: readonly { id: string }[]): Set<string> => new Set(figures.map(({ id }) => id));
  return {
    ringedIds: idsOf(figuresOutOfZone(battle)),
    starredIds: idsOf(battle.figures.filter((figure) => isNamedFigure(battle, figure))),
    boxedIds: idsOf(battle.figures.filter((figure) => lootCarriedBy(battle, figure).length > 0)),
  };
}

const battlefields = {
  inches: new WeakMap<Battle, Battlefield>(),
  centimetres: new WeakMap<Battle, Battlefield>(),
};

/** Worked out once for each state of the battle, so that a drag's frames need not ask the rules again. */
export function battlefieldOf(battle: Battle): Battlefield {
  const known = battlefields[chosenUnits()];
  const battlefield = known.get(battle) ?? {
    table: battle.table,
    areas: areasOf(battle),
    aftermath: aftermathOf(battle),
    pins: pinsOf(battle),
  };
  known.set(battle, battlefield);
  return battlefield;
}
