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
  /** The nearest enemy who was seen. */
  nearest?: Figure;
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
function planAgainst(turn: Turn, enemy: Figure, { inches }: Band): HeadedPlan | undefined {
  const [arm, open] = [armToThrow(turn, inches), attackAt(turn, enemy, inches, 'none')];
  const inCover = attackAt(turn, enemy, inches, 'hard')?.worth ?? 0;
  const thrown = arm && throwPlan(turn, enemy, arm, inCover);
  if (open?.reason.kind !== 'best-shot' || open.worth <= (thrown?.worth ?? -Infinity))
    return mostWorth([thrown, open?.reason.kind === 'fight' ? open : undefined]);
  const text = `What cover does ${called(turn.view, enemy.id)} have from ${turn.name}?`;
  const cover = turn.ask.one(`cover-${enemy.id}`, text, COVERS) as Cover;
  return mostWorth([thrown, attackAt(turn, enemy, inches, cover)]);
}

interface Candidate {
  enemy: Figure;
  bands: Band[];
}

function askWho(
  turn: Turn,
  topic: string,
  candidates: Candidate[],
  text: (reach: Phrase) => Phrase,
): Candidate | undefined {
  const reachOf = ({ bands }: Candidate): number => bands.at(-1)?.inches ?? 0;
  const reach = Math.max(...candidates.map(reachOf));
  const options = candidates.map((candidate) => {
    const { id, label } = optionFor(turn, candidate.enemy);
    const inches = reachOf(candidate);
    return { id, label: inches < reach ? phrase`${label}, within ${asLimit(inches)}` : label };
  });
  const said = turn.ask.one(topic, text(asLimit(reach)), [...options, { id: NO, label: 'Nobody' }]);
  return candidates.find(({ enemy }) => enemy.id === said);
}

interface Sighting {
  enemy: Figure;
  band: Band;
}

/** After a Move it goes straight to the enemy that it was closing on. */
function nearestSeen(turn: Turn, mayClose: boolean): Sighting | undefined {
  let candidates = enemiesOf(turn.view, turn.figure)
    .map((enemy) => ({ enemy, bands: bandsFor(turn, enemy, mayClose) }))
    .filter(({ bands }) => bands.length > 0);
  const wasAfterId = turn.ask.earlier('nearest');
  while (candidates.length > 0) {
    const named = candidates.find(({ enemy }) => enemy.id === wasAfterId || candidates.length === 1);
    const next =
      named ??
      askWho(
        turn,
        'nearest',
        candidates,
        (reach) => phrase`Who is the nearest enemy that ${turn.name} can see within ${reach}?`,
      );
    if (!next) return undefined;
    const band = askBand(turn, next.enemy, next.bands, !named);
    if (band) return { enemy: next.enemy, band };
    candidates = candidates.filter((candidate) => candidate !== next);
  }
  return undefined;
}

/** One question covers all who, being no nearer, would still be a better target in the open. They are listed best first. */
function betterTarget(turn: Turn, nearest: Sighting, toBeat: number): HeadedPlan | undefined {
  const worthAt = (enemy: Figure, band?: Band): number =>
    (band && attackAt(turn, enemy, band.inches, 'none')?.worth) ?? -Infinity;
  const candidates = enemiesOf(turn.view, turn.figure)
    .filter(({ id }) => id !== nearest.enemy.id)
    .map((enemy) => {
      const bands = bandsFor(turn, enemy, false).filter(({ inches }) => inches > nearest.band.overInches);
      return {
        enemy,
        bands: bands.slice(0, bands.findLastIndex((band) => worthAt(enemy, band) > toBeat) + 1),
      };
    })
    .filter(({ bands }) => bands.length > 0)
    .sort((one, other) => worthAt(other.enemy, other.bands[0]) - worthAt(one.enemy, one.bands[0]));
  const [only, another] = candidates;
  const isOpen = ({ enemy, bands }: Candidate): boolean =>
    turn.ask.whether(
      'better',
      phrase`Can ${turn.name} see ${called(turn.view, enemy.id)} in the open within ${asLimit(bands.at(-1)?.inches ?? 0)}?`,
    );
  const better = another
    ? askWho(
        turn,
        'better',
        candidates,
        (reach) => phrase`Who is the first of these that ${turn.name} can see in the open within ${reach}?`,
      )
    : only && (isOpen(only) ? only : undefined);
  const band = better && askBand(turn, better.enemy, better.bands, true);
  return band && attackAt(turn, better.enemy, band.inches, 'none');
}

/** The nearest enemy in sight, how far and in what cover; then, only if one could be better, another. */
export function takeAim(turn: Turn, mayClose: boolean): Aim {
  const nearest = nearestSeen(turn, mayClose);
  if (!nearest) return {};
  const { enemy, band } = nearest;
  const closing = mayClose && !armToThrow(turn, band.inches) && closingPlan(turn, enemy, band.inches);
  if (closing) return { nearest: enemy, plan: closing };
  const plan = planAgainst(turn, enemy, band);
  const toBeat = plan ? plan.worth + noMapWeights().worthAsking[turn.skill] : -Infinity;
  return { nearest: enemy, plan: mostWorth([plan, betterTarget(turn, nearest, toBeat)]) };
}
