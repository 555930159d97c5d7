import { asLimit, phrase, type Phrase } from '../../../../geometry/phrase';
import { sumOf } from '../../../../numbers';
import type { Cover } from '../../../../table/terrain';
import { moveInchesOf } from '../../actions/movement';
import type { Figure } from '../../state/battle-state';
import { enemiesOf, friendsOf } from '../../state/pieces';
import type { Arm } from '../../state/weapons';
import { called } from '../words/names';
import {
  attackAt,
  blastWorth,
  closingPlan,
  gunLimits,
  type HeadedPlan,
  readyArms,
  throwChance,
} from './attacks';
import { NO, type TableOption } from './inquiry';
import { mostWorth, type Turn } from './turn';
import { noMapWeights } from './weights';

const COVERS = [
  { id: 'none', label: 'In the open' },
  { id: 'soft', label: 'Soft cover' },
  { id: 'hard', label: 'Hard cover' },
] satisfies { id: Cover; label: string }[];

/** A stretch of distances over which the choice is the same. */
interface Band {
  overInches: number;
  inches: number;
  /** The best that could come of it. */
  worth: number;
}

export interface Aim {
  plan?: HeadedPlan;
  /** The nearest enemy who was seen, and the most that it may be away. */
  nearest?: { enemy: Figure; inches: number };
}

export function optionFor({ view }: Turn, { id }: { id: string }): TableOption {
  const name = called(view, id).replace(/^the /, '');
  return { id, label: name.charAt(0).toUpperCase() + name.slice(1) };
}

/** Dynamite that reaches so far, and whose blast would not reach back. */
function armToThrow(turn: Turn, inches: number): Arm | undefined {
  if (turn.skill === 'greenhorn' || !turn.may('throw')) return undefined;
  return readyArms(turn.view, turn.figure, 'thrown').find(
    ({ weapon }) => inches > weapon.blastInches && inches <= weapon.longRangeInches,
  );
}

function bandsFor(turn: Turn, enemy: Figure, mayClose: boolean): Band[] {
  const { view, figure } = turn;
  const [move, guns] = [moveInchesOf(view, figure), gunLimits(view, figure, enemy)];
  const thrown = readyArms(view, figure, 'thrown').flatMap(({ weapon }) => [
    weapon.blastInches,
    weapon.longRangeInches,
  ]);
  const limits = new Set([move, ...guns, ...guns.map((inches) => inches + move), ...thrown]);
  const bands: (Band & { choice: string })[] = [];
  let overInches = 0;
  for (const inches of [...limits].filter((limit) => limit > 0).sort((one, other) => one - other)) {
    const [arm, attack] = [armToThrow(turn, inches), attackAt(turn, enemy, inches, 'none')];
    const closing = mayClose && attack && !arm ? closingPlan(turn, enemy, inches) : undefined;
    const plans = closing
      ? [closing.heading]
      : COVERS.map(({ id }) => attackAt(turn, enemy, inches, id)?.commands);
    const choice = JSON.stringify([plans, arm?.slot], (key, value: unknown) =>
      key === 'inches' ? 0 : value,
    );
    const worth = Math.max(
      attack?.worth ?? -Infinity,
      arm ? throwChance(turn, arm) * blastWorth(turn, enemy) : -Infinity,
    );
    const last = bands.at(-1);
    if (last?.choice === choice) last.inches = inches;
    else bands.push({ overInches, inches, worth, choice });
    overInches = inches;
  }
  return bands.slice(0, bands.findLastIndex(({ worth }) => worth > -Infinity) + 1);
}

function bandLabel({ overInches, inches }: Band, index: number): Phrase {
  return index === 0 && overInches === 0
    ? phrase`Within ${asLimit(inches)}`
    : phrase`Up to ${asLimit(inches)}`;
}

/** With `isSeen`, the players have just said that it is in sight and in reach. */
function askBand(turn: Turn, enemy: Figure, bands: Band[], isSeen: boolean): Band | undefined {
  const [name, [only, another]] = [called(turn.view, enemy.id), bands];
  if (only && !another && !isSeen) {
    const text = phrase`Can ${turn.name} see ${name} within ${asLimit(only.inches)}?`;
    return turn.ask.whether(`sees-${enemy.id}`, text) ? only : undefined;
  }
  const options = bands.map((band, index) => ({ id: String(band.inches), label: bandLabel(band, index) }));
  const unseen = isSeen ? [] : [{ id: NO, label: 'Farther, or out of sight' }];
  const said = turn.ask.one(`far-${enemy.id}`, `How far is ${name} from ${turn.name}?`, [
    ...options,
    ...unseen,
  ]);
  return bands.find(({ inches }) => String(inches) === said);
}

function throwPlan(turn: Turn, enemy: Figure, arm: Arm, toBeat: number): HeadedPlan | undefined {
  const { view, figure } = turn;
  const [enemies, friends] = [enemiesOf(view, figure), friendsOf(view, figure)];
  const chance = throwChance(turn, arm);
  const worthOf = (caught: Figure[]): number => chance * sumOf(caught, (one) => blastWorth(turn, one));
  if (worthOf(enemies) <= toBeat) return undefined;
  const others = [...enemies.filter(({ id }) => id !== enemy.id), ...friends];
  const text = phrase`Who else is within ${asLimit(arm.weapon.blastInches)} of ${called(view, enemy.id)}?`;
  const ids = [
    enemy.id,
    ...turn.ask.many(
      `by-${enemy.id}`,
      text,
      others.map((one) => optionFor(turn, one)),
    ),
  ];
  const caught = (figures: Figure[]): Figure[] => figures.filter(({ id }) => ids.includes(id));
  if (caught(friends).length > 0) return undefined;
  return {
    commands: [{ type: 'throw', figureId: figure.id, slot: arm.slot }],
    reason: { kind: 'blast', enemyIds: ids, friendIds: [], buildingIds: [], chance },
    heading: { to: 'enemy', enemyId: enemy.id, byCover: false },
    worth: worthOf(caught(enemies)),
  };
}

/** Cover only ever spoils a shot, so it is asked only where a shot in the open would be the choice. */
function planAgainst(turn: Turn, enemy: Figure, { inches }: Band, toBeat: number): HeadedPlan | undefined {
  const [arm, open] = [armToThrow(turn, inches), attackAt(turn, enemy, inches, 'none')];
  const inCover = attackAt(turn, enemy, inches, 'hard')?.worth ?? 0;
  const thrown = arm && throwPlan(turn, enemy, arm, Math.max(toBeat, inCover));
  if (open?.reason.kind !== 'best-shot' || open.worth <= Math.max(toBeat, thrown?.worth ?? -Infinity))
    return mostWorth([thrown, open?.reason.kind === 'fight' ? open : undefined]);
  const text = `What cover has ${called(turn.view, enemy.id)} from ${turn.name}?`;
  const cover = turn.ask.one(`cover-${enemy.id}`, text, COVERS) as Cover;
  return mostWorth([thrown, attackAt(turn, enemy, inches, cover)]);
}

interface Candidate {
  enemy: Figure;
  bands: Band[];
}

function askWho(turn: Turn, candidates: Candidate[], round: number, isFirst: boolean): Candidate | undefined {
  const reachOf = ({ bands }: Candidate): number => bands.at(-1)?.inches ?? 0;
  const reach = Math.max(...candidates.map(reachOf));
  const options = candidates.map((candidate) => {
    const { id, label } = optionFor(turn, candidate.enemy);
    const inches = reachOf(candidate);
    return { id, label: inches < reach ? phrase`${label}, within ${asLimit(inches)}` : label };
  });
  const who = isFirst ? 'Who is the nearest enemy' : 'Of these, who is the nearest';
  const text = phrase`${who} that ${turn.name} can see within ${asLimit(reach)}?`;
  const said = turn.ask.one(`who-${round}`, text, [...options, { id: NO, label: 'Nobody' }]);
  return candidates.find(({ enemy }) => enemy.id === said);
}

/**
 * Asks about the nearest enemy, and then only about those who, being no nearer, could still make a better target.
 * After a Move it goes straight to the enemy that it was closing on.
 */
export function takeAim(turn: Turn, mayClose: boolean): Aim {
  const aim: Aim = {};
  const wasAfterId = turn.ask.earlier('who-0');
  let unasked = enemiesOf(turn.view, turn.figure);
  let overInches = 0;
  for (let round = 0; ; round++) {
    const toBeat = aim.plan ? aim.plan.worth + noMapWeights().worthAsking[turn.skill] : -Infinity;
    const candidates = unasked.flatMap((enemy): Candidate[] => {
      const all = bandsFor(turn, enemy, mayClose && !aim.plan).filter(({ inches }) => inches > overInches);
      const bands = all.slice(0, all.findLastIndex(({ worth }) => worth > toBeat) + 1);
      return bands.length > 0 ? [{ enemy, bands }] : [];
    });
    if (candidates.length === 0) return aim;
    const known = round === 0 ? candidates.find(({ enemy }) => enemy.id === wasAfterId) : undefined;
    const named = known ?? (candidates.length === 1 ? candidates[0] : undefined);
    const next = named ?? askWho(turn, candidates, round, round === 0);
    if (!next) return aim;
    const { enemy, bands } = next;
    unasked = unasked.filter(({ id }) => id !== enemy.id);
    const band = askBand(turn, enemy, bands, !named);
    if (!band) continue;
    aim.nearest ??= { enemy, inches: band.inches };
    overInches = Math.max(overInches, band.overInches);
    const isClosing = mayClose && !aim.plan && !armToThrow(turn, band.inches);
    const closing = isClosing ? closingPlan(turn, enemy, band.inches) : undefined;
    if (closing) return { ...aim, plan: closing };
    aim.plan = mostWorth([aim.plan, planAgainst(turn, enemy, band, aim.plan?.worth ?? -Infinity)]);
  }
}
