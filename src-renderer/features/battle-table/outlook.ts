import type { Point } from '../../../src-core/geometry/point';
import { findPiece } from '../../../src-core/games/skedaddle/state/pieces';
import { elevationAt } from '../../../src-core/games/skedaddle/state/roofs';
import type { Stance } from '../../../src-core/table/sight-bodies';
import { fieldOfSight, stanceOf } from '../../../src-core/games/skedaddle/rules/line-of-sight';
import { Lookout, type Prospect } from '../../../src-core/games/skedaddle/actions/sight-lookout';
import { movedTo, type Scene, trialOf } from './scene';
import { standsFor } from './tokens';

/** What the Sight tool shows for one figure on one spot. */
export interface Outlook {
  field: (readonly Point[])[];
  /** Those who can be shot. */
  prospects: readonly Prospect[];
  /** Whoever is pointed at, even if out of range. */
  pointed?: Prospect;
}

/** The figure being moved; else the one that is picked, acting or pointed at. */
function lookerOf(scene: Scene): { id: string; stance: Stance } | undefined {
  const { battle, marks, tokens, live } = scene;
  const trial = trialOf(scene);
  if (trial?.mover?.figure) {
    const { id, base } = movedTo(trial.mover, trial);
    const elevationInches = trial.reading.route?.endElevationInches ?? elevationAt(battle, id, base.centre);
    return { id, stance: { ...stanceOf(battle, id, elevationInches), base } };
  }
  const [token] = [marks.selectedId, marks.activeId, live.hoverId].flatMap(
    (id) => tokens.find((one) => one.figure && standsFor(one, id)) ?? [],
  );
  return token && { id: token.id, stance: stanceOf(battle, token.id) };
}

// Most repaints leave the looker where it was, and a drag leaves the battle as it was.
let last: { lookout: Lookout; place: string; outlook: Outlook } | undefined;

export function outlookOf(scene: Scene): Outlook | undefined {
  const { battle } = scene;
  const looker = scene.showsSight ? lookerOf(scene) : undefined;
  const piece = looker && findPiece(battle, looker.id);
  if (!looker || piece?.kind !== 'figure') return undefined;
  const known = last?.lookout.battle === battle && last.lookout.shooter === piece.model ? last : undefined;
  const place = JSON.stringify(looker.stance);
  const lookout = known?.lookout ?? new Lookout(battle, piece.model);
  const outlook =
    known?.place === place
      ? known.outlook
      : { field: fieldOfSight(battle, looker.stance), prospects: lookout.shots(looker.stance) };
  last = { lookout, place, outlook };
  return { ...outlook, pointed: lookout.prospectOf(scene.live.hoverId, looker.stance) };
}
