import { asTaped, phrase, type Phrase } from '../../../../geometry/phrase';
import type { Point } from '../../../../geometry/point';
import { distanceToPolygon } from '../../../../geometry/polygon';
import { type Footprint, footprintsOf } from '../../../../table/footprints';
import type { Table } from '../../../../table/table';
import type { TerrainPiece } from '../../../../table/terrain';
import { kindName, theName } from '../../../../table/terrain-naming';
import type { Battle, Figure } from '../../state/battle-state';
import { isLost, nameOf, pieceOf, riderOf, sideOf } from '../../state/pieces';
import { rankAmong } from './compass';

// One piece is "by" another within this, and a namesake that is not clearly farther off is "by" it too.
const BY_INCHES = 6;
const CLEARLY_FARTHER_INCHES = 2;

export function possessive(name: string): string {
  return name.endsWith('s') ? `${name}’` : `${name}’s`;
}

/** "9″ from the north edge and 12″ from the west edge". */
export function fromEdges({ widthInches, heightInches }: Table, { x, y }: Point): Phrase {
  const from = (inches: number, length: number, near: string, far: string): Phrase =>
    phrase`${asTaped(Math.min(inches, length - inches))} from the ${inches <= length / 2 ? near : far} edge`;
  return phrase`${from(y, heightInches, 'north', 'south')} and ${from(x, widthInches, 'west', 'east')}`;
}

/** "the trough", but "the Saloon". */
function plainName(piece: TerrainPiece): string {
  const name = theName(piece);
  const kind = `the ${kindName(piece.kind)}`;
  return name === kind || name === `${kind}s` ? name.toLowerCase() : name;
}

/** A road or a track is too long and flat to stand beside. */
export function landmarksOn(table: Table): Footprint[] {
  return footprintsOf(table).filter(({ piece }) => piece.kind !== 'road' && piece.kind !== 'rail');
}

export interface Landmark {
  name: Phrase;
  /** Its name ends with its noun, and so can take an apostrophe. */
  owner?: string;
}

/** A name that fits no other piece on the table: "the trough", "the western barrel by the Saloon". */
export function landmarkOf(table: Table, piece: TerrainPiece): Landmark {
  const named = landmarksOn(table).map((footprint) => ({ ...footprint, name: plainName(footprint.piece) }));
  const name = plainName(piece);
  const twins = named.filter((other) => other.name === name && other.piece.id !== piece.id);
  if (twins.length === 0) return { name, owner: possessive(name) };

  const [anchor] = named
    .filter((one) => one.name !== name && named.every((other) => other === one || other.name !== one.name))
    .map((one) => ({ ...one, inches: distanceToPolygon(one.outline, piece.centre) }))
    .filter(({ inches, piece: { kind } }) => twins.length > 1 && inches <= BY_INCHES && kind !== 'objective')
    .sort((one, other) => one.inches - other.inches);
  const rivals = twins
    .map(({ piece: { centre } }) => centre)
    .filter(
      (at) => !anchor || distanceToPolygon(anchor.outline, at) <= anchor.inches + CLEARLY_FARTHER_INCHES,
    );
  const by = anchor ? ` ${anchor.inches === 0 ? 'in' : 'by'} ${anchor.name}` : '';
  if (rivals.length === 0) return { name: name + by };

  const rank = rankAmong(piece.centre, rivals);
  if (!rank) return { name: phrase`${name} ${fromEdges(table, piece.centre)}` };
  const ranked = `the ${rank.before} ${name.replace(/^the /, '')}`;
  return rank.after || by ? { name: ranked + rank.after + by } : { name: ranked, owner: possessive(ranked) };
}

/** "the trough’s north end", or "the north end of the trough by the Bank". */
export function partOf({ name, owner }: Landmark, part: string): Phrase {
  return owner ? `${owner} ${part}` : phrase`the ${part} of ${name}`;
}

function figureName(battle: Battle, figure: Figure): string {
  const { name } = figure;
  const others = battle.figures.filter((other) => other.id !== figure.id && !isLost(other));
  const twins = others.filter((other) => other.name === name);
  if (twins.length === 0) {
    const isNumberedAfter = (other: Figure): boolean => other.name.replace(/ \d+$/, '') === name;
    if (others.some(isNumberedAfter)) return `the first ${name}`;
    return name === figure.type ? `the ${name}` : name;
  }
  const side = `${possessive(sideOf(battle, figure.sideId).name)} ${name}`;
  const friends = twins.filter(({ sideId }) => sideId === figure.sideId);
  if (friends.length === 0) return `the ${side.replace(/^the /i, '')}`;
  const spots = twins.map(({ position }) => position);
  const rank = battle.mapped ? rankAmong(figure.position, spots) : null;
  if (rank) return `the ${rank.before} ${name}${rank.after}`;
  return figure.card ? `the ${name} on the ${figure.card.colour} ${figure.card.rank}` : name;
}

/** A figure or an animal, as it is called in a sentence: "the Thug", "Thug 2", "Belle’s horse". */
export function called(battle: Battle, id: string): string {
  const piece = pieceOf(battle, id);
  if (piece.kind === 'figure') return figureName(battle, piece.model);
  const rider = piece.kind === 'horse' ? riderOf(battle, piece.model) : undefined;
  if (rider) return `${possessive(figureName(battle, rider))} horse`;
  const name = nameOf(battle, id);
  return /\d$/.test(name) ? name : `the ${name.toLowerCase()}`;
}

/** A piece of terrain, a marker or carried loot, by its id. With no map, only its own name means anything. */
export function pieceCalled({ table, scenario, mapped }: Battle, pieceId: string): Phrase {
  const onTable = table.terrain.find(({ id }) => id === pieceId);
  if (onTable && mapped) return landmarkOf(table, onTable).name;
  const piece = onTable ?? scenario?.carried.find((loot) => loot.piece.id === pieceId)?.piece;
  return piece ? plainName(piece) : 'the objective';
}
