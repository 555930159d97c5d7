import { undrafted } from '../../../engine/drafts';
import { asLimit, type Phrase, phrase } from '../../../geometry/phrase';
import { findNamed, nameKey, unnumbered } from '../../../reading/names';
import { isWrecked, type TerrainPiece } from '../../../table/terrain';
import { plainTitleOf } from '../../../table/terrain-naming';
import type { Battle, Figure } from '../state/battle-state';
import type { Condition, ConditionOf, FigureState, Party } from '../state/effect';
import { isRolled } from '../state/effect-faults';
import { isDown, isStanding } from '../state/pieces';
import { statusMarkersOn } from '../state/status-marker';
import { type Ask, TOPICS, type Unknown } from './asking-players';
import { isOnSide } from './effects-in-play';
import { inchesBetween, survey } from './measuring';
import { isInCloseCombat } from './melees';
import type { Situation } from './occasion';

/** True, false, or what the players must be asked, since there is no map to say. */
export type Finding = boolean | (Unknown & { wanted: boolean });

/** A renamed building still answers to its old name, until another takes that. */
function piecesCalled({ table, scenario }: Battle, wanted: string): TerrainPiece[] {
  const terrain = undrafted(table.terrain);
  const isWanted = (name: string): boolean => nameKey(name) === nameKey(wanted);
  const named = terrain.filter((piece) => isWanted(plainTitleOf(piece)));
  if (named.length > 0) return named;
  const renamed = undrafted(scenario?.formerNames)?.filter(({ name }) => isWanted(name)) ?? [];
  return terrain.filter(({ id }) => renamed.some(({ pieceId }) => pieceId === id));
}

/** Asks nothing if the answer could not matter. */
export function allHold(findings: readonly Finding[], ask?: Ask): boolean {
  if (findings.includes(false)) return false;
  return findings.every((one) => typeof one === 'boolean' || ask?.(one) === one.wanted);
}

export function partyIn({ held, occasion, target }: Situation, party: Party): Figure | undefined {
  if (party === 'holder') return held.holder;
  return party === 'target' ? target : occasion[party];
}

export function isAboutTarget(condition: Condition): boolean {
  return ('of' in condition && condition.of === 'target') || ('to' in condition && condition.to === 'target');
}

const STATES: Record<FigureState, (figure: Figure, battle: Battle) => boolean> = {
  moved: ({ id }, { activation }) => activation?.movedIds?.includes(id) ?? false,
  wounded: ({ wounds }) => wounds > 0,
  mounted: ({ horseId }) => horseId !== null,
  shocked: ({ shocked }) => shocked,
  hidden: ({ hidden }) => hidden,
  'in-close-combat': (figure, battle) => isInCloseCombat(battle, figure),
  lawman: ({ allegiance, deputized }) => allegiance === 'lawman' || deputized,
};

function unknown(question: Phrase, topic: string, inches?: number): Finding {
  return { question, topic, inches, wanted: true };
}

export function findWithin(battle: Battle, figure: Figure, inches: number, other: Figure): Finding {
  if (figure.id === other.id) return true;
  if (battle.mapped) return inchesBetween(battle, figure.id, other.id) <= inches;
  const question = phrase`Is ${figure.name} within ${asLimit(inches)} of ${other.name}?`;
  return unknown(question, TOPICS.distance(figure.id, other.id), inches);
}

function findBetween(
  battle: Battle,
  condition: ConditionOf<'within' | 'in-sight' | 'in-cover'>,
  figure: Figure,
  other: Figure,
): Finding {
  if (condition.kind === 'within') return findWithin(battle, figure, condition.inches, other);
  if (figure.id === other.id) return condition.kind === 'in-sight';
  if (condition.kind === 'in-sight') {
    if (!battle.mapped)
      return unknown(`Can ${figure.name} see ${other.name}?`, TOPICS.sight(figure.id, other.id));
    return survey(battle, figure.id, other.id).cover !== 'blocked';
  }
  if (!battle.mapped)
    return unknown(`Has ${figure.name} any cover against ${other.name}?`, TOPICS.cover(figure.id, other.id));
  return survey(battle, other.id, figure.id).cover !== 'none';
}

function findNear(battle: Battle, { side, inches }: ConditionOf<'near'>, figure: Figure): Finding {
  const others = undrafted(battle.figures).filter(
    (other) => other.id !== figure.id && isStanding(other) && isOnSide(battle, side, figure.sideId, other),
  );
  if (battle.mapped || others.length === 0)
    return others.some(({ id }) => inchesBetween(battle, figure.id, id) <= inches);
  const who = { friend: 'a friend', enemy: 'an enemy', anyone: 'anybody' }[side];
  const topic = TOPICS.nearest(
    figure.id,
    others.map(({ id }) => id),
  );
  return unknown(phrase`Has ${figure.name} ${who} within ${asLimit(inches)}?`, topic, inches);
}

function findOfTable(
  battle: Battle,
  condition: Exclude<Condition, { of: Party }>,
  situation: Situation,
): boolean {
  const { using, roll, stat } = situation.occasion;
  switch (condition.kind) {
    case 'weapon':
      return using !== undefined && findNamed([using], condition.name) !== undefined;
    case 'turn':
      return condition.is === 'exactly' ? battle.turn === condition.turn : battle.turn >= condition.turn;
    case 'dice-show':
      return (
        roll?.faces[condition.dice === 'all' ? 'every' : 'some']((face) => face === condition.face) ?? false
      );
    case 'roll-was':
      if (!roll || (condition.stat !== 'any' && condition.stat !== stat)) return false;
      return condition.result === 'either' || roll.passes > 0 === (condition.result === 'passed');
    case 'has-lost': {
      const figures = undrafted(battle.figures);
      const lost = figures.filter(
        (one) => isDown(one) && isOnSide(battle, condition.side, situation.held.sideId, one),
      );
      return lost.length >= condition.figures;
    }
    case 'wrecked':
      return piecesCalled(battle, condition.piece).some(isWrecked);
    case 'die-rolls':
      return true;
  }
}

/** Nothing where the condition speaks of somebody who is not there, which fails whether or not it is negated. */
function find(battle: Battle, condition: Condition, situation: Situation): Finding | undefined {
  if (!('of' in condition)) return findOfTable(battle, condition, situation);
  const figure = partyIn(situation, condition.of);
  if (!figure) return undefined;
  if ('to' in condition) {
    const other = partyIn(situation, condition.to);
    return other && findBetween(battle, condition, figure, other);
  }
  switch (condition.kind) {
    case 'is':
      return STATES[condition.state](figure, battle);
    case 'has-trait':
      return figure.traits.some((written) =>
        [written, unnumbered(written)].some((name) => nameKey(name) === nameKey(condition.name)),
      );
    case 'has-marker':
      return findNamed(statusMarkersOn(battle, figure), condition.name) !== undefined;
    case 'near':
      return findNear(battle, condition, figure);
    case 'passes-test':
      return true;
  }
}

/** What can be said of these conditions before any die is rolled. */
export function findingsOf(
  battle: Battle,
  conditions: readonly Condition[],
  situation: Situation,
): Finding[] {
  const findings: Finding[] = [];
  for (const condition of conditions) {
    const found = find(battle, condition, situation);
    if (found === undefined) return [false];
    if (isRolled(condition)) continue;
    const wanted = !condition.not;
    if (found === !wanted) return [false];
    if (typeof found !== 'boolean') findings.push({ ...found, wanted });
  }
  return findings;
}
