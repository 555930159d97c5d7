import { roundBase } from '../../../src-core/geometry/base';
import { shortened } from '../../../src-core/words';
import type { Attempt, Caption, Drawing, Emphasis } from '../../table/drawing';
import { battlefieldOf } from './battlefield';
import { guessMarks } from './guess-marks';
import { liveMeasures, shownLegs, shownRings, standingMeasures } from './measures';
import { namedTokenIds } from './named-tokens';
import { movedTo, type Scene, shownTokens, trialOf } from './scene';
import { sightMarks } from './sight-marks';
import { statusMarkerTags } from './status-marker-tags';
import { standsFor } from './tokens';

const LONGEST_REMARK = 64;
const GHOST_OPACITY = { leftBehind: 0.4, goingAhead: 0.7 };

function emphasisOf(scene: Scene): Emphasis {
  const { tokens, marks, live } = scene;
  const tokenIds = (pieceIds: readonly (string | null | undefined)[]): Set<string> =>
    new Set(
      tokens.filter((token) => pieceIds.some((id) => standsFor(token, id ?? null))).map(({ id }) => id),
    );
  return {
    activeId: tokens.find((token) => standsFor(token, marks.activeId))?.id,
    pointedId: live.hoverId ?? undefined,
    outlinedIds: tokenIds([marks.selectedId, live.hoverId, ...(live.group?.ids ?? [])]),
    litIds: tokenIds([...(live.aim?.reading.caughtIds ?? marks.litIds), live.drag?.ontoId]),
    namedIds: namedTokenIds(scene),
  };
}

/** A drag or an aim, with a ghost at whichever end the piece is not. */
function attemptOf(scene: Scene): Attempt | undefined {
  const trial = trialOf(scene);
  if (!trial) return undefined;
  const { to, mover, reading } = trial;
  const { label, allowed, route, notes = [], warnings = [], onRoof } = reading;
  const { drag } = scene.live;
  const moved = mover && movedTo(mover, trial);
  const ghost = drag ? mover : moved;
  const blastInches = drag ? 0 : (scene.marks.aiming?.radiusInches ?? 0);
  const remarks = [
    ...notes.map((note): Caption => ({ label: shortened(note, LONGEST_REMARK), tone: 'command' })),
    ...warnings.map((warning): Caption => ({
      label: `⚠ ${shortened(warning, LONGEST_REMARK)}`,
      tone: 'attack',
    })),
  ];
  if (onRoof === false) remarks.push({ label: 'R for the roof', tone: 'muted' });
  return {
    base: moved?.base ?? roundBase(to, 1),
    label: allowed ? label : `× ${label}`,
    tone: allowed ? 'move' : 'attack',
    remarks,
    route,
    ghost: ghost && { token: ghost, opacity: GHOST_OPACITY[drag ? 'leftBehind' : 'goingAhead'] },
    blast:
      blastInches > 0
        ? { base: roundBase(to, 0), inches: blastInches, tone: allowed ? 'attack' : 'muted' }
        : undefined,
  };
}

/** Puts a battle, the rules' marks and the pointer's doings into the table's own terms. */
export function drawingOf(scene: Scene): Drawing {
  const [sight, tokens, guessed] = [sightMarks(scene), shownTokens(scene), guessMarks(scene)];
  return {
    ...battlefieldOf(scene.battle),
    ...sight,
    tags: [...guessed.tags, ...sight.tags, ...statusMarkerTags(scene.battle, tokens)],
    reach: scene.marks.reach,
    rings: [...shownRings(scene), ...guessed.rings],
    trails: scene.marks.trails ?? [],
    tokens,
    emphasis: emphasisOf(scene),
    measures: [...standingMeasures(scene), ...guessed.measures],
    liveMeasures: liveMeasures(scene),
    legs: shownLegs(scene),
    pointedDoor: scene.live.door ?? undefined,
    attempt: attemptOf(scene),
    selectionBox: scene.live.group?.box,
  };
}
