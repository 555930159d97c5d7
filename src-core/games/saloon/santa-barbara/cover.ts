import { pickOne } from '../../../engine/chance';
import { rulesOf } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import type { Cover, Fighter, Gang, GangMatch } from './state';
import { byId, type Rules } from './rule-set';
import { slotLetter } from './sheet';

type CoverKind = Rules['covers'][number];

export function kindOf(match: GangMatch, cover: Cover): CoverKind {
  return byId(rulesOf(match).covers, cover.kind);
}

/** A gang's two Barrels are told apart by their places in the street, which never change: "Barrel A" and "Barrel C". */
export function coverName(match: GangMatch, cover: Cover): string {
  const { name } = kindOf(match, cover);
  const own = match.covers.filter(({ gang }) => gang === cover.gang);
  const hasTwin = own.some(({ id, kind }) => kind === cover.kind && id !== cover.id);
  return hasTwin ? `${name} ${slotLetter(own.findIndex(({ id }) => id === cover.id))}` : name;
}

export function coverOf(match: GangMatch, { coverId }: Fighter): Cover | undefined {
  return coverId === null ? undefined : byId(match.covers, coverId);
}

export function occupantOf(match: GangMatch, cover: Cover): Fighter | undefined {
  return match.fighters.find(({ coverId }) => coverId === cover.id);
}

export function randomCover(match: GangMatch, gang: Gang): Cover {
  const { id: kind, toughness } = pickOne(match.chance, rulesOf(match).covers) as CoverKind;
  return { id: ++match.lastIds.cover, gang, kind, toughness };
}

/** A cover at exactly 0 still stands. */
export function damageCover(
  match: GangMatch,
  hider: Fighter,
  cover: Cover,
  damage: number,
  referee: Referee,
): void {
  const name = coverName(match, cover);
  if (damage <= cover.toughness) {
    cover.toughness -= damage;
    return referee.tell(`The ${name} is down to Toughness ${cover.toughness}.`);
  }
  const replacement = randomCover(match, cover.gang);
  match.covers[match.covers.indexOf(cover)] = replacement;
  hider.coverId = null;
  referee.tell(
    `The ${name} is shot to pieces, leaving ${hider.sheet.name} in the open. New cover: ${coverName(match, replacement)}.`,
  );
}
