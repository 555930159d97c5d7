import { listed, listedClauses } from '../../words';
import { distanceBetween, type Point } from '../../geometry/point';
import { distanceToPolygon } from '../../geometry/polygon';
import type { Battle, Figure } from '../../games/skedaddle/state/battle-state';
import { enemiesOf, isStanding, posseOf } from '../../games/skedaddle/state/pieces';
import { outlineOf } from '../../table/terrain';
import { theName } from '../../table/terrain-naming';
import { type Deed, deedsOf } from './deeds';
import type { PlayedTurn } from './record';

/** How the story judges a move. They are no rules of the game. */
const NOTABLE_INCHES = 2;
const BESIDE_INCHES = 2.5;

/** The building that a spot is in or beside, or null in the open. */
function landmarkAt({ table }: Battle, spot: Point): { name: string; isInside: boolean } | null {
  const [nearest] = table.terrain
    .filter(({ kind, name }) => kind === 'building' && name !== '')
    .map((piece) => ({ name: theName(piece), inches: distanceToPolygon(outlineOf(piece), spot) }))
    .sort((first, second) => first.inches - second.inches);
  if (!nearest || nearest.inches > BESIDE_INCHES) return null;
  return { name: nearest.name, isInside: nearest.inches === 0 };
}

function headingOf(battle: Battle, figure: Figure, to: Point, rides: boolean): string | null {
  const from = figure.position;
  if (distanceBetween(from, to) < NOTABLE_INCHES) return null;
  const [left, reached] = [landmarkAt(battle, from), landmarkAt(battle, to)];
  if (reached?.isInside && !(left?.isInside && left.name === reached.name))
    return `slipped into ${reached.name}`;
  if (reached && reached.name !== left?.name) return `${rides ? 'rode' : 'made'} for ${reached.name}`;
  const enemies = enemiesOf(battle, figure);
  const toEnemy = (spot: Point): number =>
    Math.min(...enemies.map(({ position }) => distanceBetween(spot, position)));
  const gainedInches = toEnemy(from) - toEnemy(to);
  if (gainedInches >= NOTABLE_INCHES) return rides ? 'rode at the enemy' : 'closed in';
  return gainedInches <= -NOTABLE_INCHES ? 'fell back' : 'shifted ground';
}

function manoeuvreOf({ before, after }: PlayedTurn, figure: Figure, deeds: readonly Deed[]): string | null {
  const now = after.figures.find(({ id }) => id === figure.id);
  const did = (kind: string): boolean =>
    deeds.some((deed) => deed.kind === kind && deed.actorId === figure.id);
  // A charge is told with the fighting.
  if (!now || (did('charge') && !did('move'))) return null;
  const rides = now.horseId !== null;
  const heading = after.mapped ? headingOf(before, figure, now.position, rides) : did('move') && 'moved';
  const parts = [
    did('mount') && 'mounted up',
    heading,
    did('dismount') && 'dismounted',
    did('hide') && 'went to ground',
  ];
  return listed(parts.filter((part) => typeof part === 'string')) || null;
}

/** A sentence for each side that moved, with figures that did the same thing named together. */
export function manoeuvresOf(turn: PlayedTurn): string[] {
  const deeds = turn.steps.flatMap(deedsOf);
  const sentences = turn.before.sides.flatMap((side) => {
    const namesByManoeuvre = new Map<string, string[]>();
    for (const figure of posseOf(turn.before, side.id).filter(isStanding)) {
      const manoeuvre = manoeuvreOf(turn, figure, deeds);
      if (manoeuvre)
        namesByManoeuvre.set(manoeuvre, [...(namesByManoeuvre.get(manoeuvre) ?? []), figure.name]);
    }
    const clauses = [...namesByManoeuvre].map(([manoeuvre, names]) => `${listed(names)} ${manoeuvre}`);
    return clauses.length > 0 ? `${listedClauses(clauses)}.` : [];
  });
  return sentences.map((sentence, index) => (index === 1 ? `Meanwhile, ${sentence}` : sentence));
}
