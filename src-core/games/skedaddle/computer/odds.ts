import { isDerringer, planFight, waysToFight } from '../actions/close-combat';
import { planShot } from '../actions/shooting';
import { hasOwnEffects } from '../rules/effects-in-play';
import type { RangeBand } from '../rules/measuring';
import type { HarmOdds } from '../rules/wounds';
import type { Battle, Figure } from '../state/battle-state';
import type { RuleSet } from '../state/rule-set';
import { type Arm, isReady } from '../state/weapons';
import { BLOCKED, COVERS } from './quick-sight';

const BANDS: readonly RangeBand[] = ['point-blank', 'short', 'long'];
const MOST_KEPT = 20_000;

/** By `band * 3 + cover`, with the bands from point blank to long. */
export type ShotOdds = (band: number, cover: number) => HarmOdds;

export interface FightOdds {
  /** Of a derringer. Otherwise the rules pick the best blade. */
  slot: number | undefined;
  odds: HarmOdds;
  risk: HarmOdds;
}

class Memo {
  readonly kinds = new Map<string, number>();
  readonly shots = new Map<number, (HarmOdds | undefined)[]>();
  readonly fights = new Map<string, FightOdds[]>();

  constructor(readonly rules: RuleSet) {}
}

const memos = new WeakMap<RuleSet['settings'], Memo>();

/** Odds outlast a decision only where nothing but the two figures' own sheets can bear on them. */
function memoOf(view: Battle): Memo {
  const { rules } = view;
  if (hasOwnEffects(view)) return new Memo(rules);
  const known = memos.get(rules.settings);
  const isGood =
    known?.rules.weapons === rules.weapons &&
    known.rules.traits === rules.traits &&
    known.shots.size + known.fights.size + known.kinds.size < MOST_KEPT;
  const memo = isGood ? known : new Memo(rules);
  memos.set(rules.settings, memo);
  return memo;
}

function closeArmsKey(arms: readonly Arm[]): string {
  let key = '';
  for (const arm of arms) {
    const { kind, firesInCloseCombat, name } = arm.weapon;
    if ((kind === 'melee' || firesInCloseCombat) && isReady(arm)) key += `${arm.slot} ${name},`;
  }
  return key;
}

/** The rules' own odds, asked for once for each kind of shooter, gun and target. */
export class Odds {
  private readonly memo: Memo;
  private readonly kinds = new Map<Figure, number>();

  constructor(private readonly view: Battle) {
    this.memo = memoOf(view);
  }

  shot(shooter: Figure, { slot, weapon }: Arm, target: Figure): ShotOdds {
    const key = (this.kindOf(shooter) * 2 ** 16 + this.kindOf(target)) * 2 ** 16 + this.numbered(weapon.name);
    const table = this.memo.shots.get(key) ?? [];
    this.memo.shots.set(key, table);
    return (band, cover) =>
      (table[band * BLOCKED + cover] ??= planShot(
        this.view,
        shooter,
        { slot, targetId: target.id, reading: { band: BANDS[band] } },
        { inches: null, cover: COVERS[cover] ?? 'none', sight: null },
      ).odds);
  }

  /** With the best blade or fists, and then with each derringer. `arms` are the attacker's and the defender's. */
  fight(attacker: Figure, defender: Figure, arms: [Arm[], Arm[]]): FightOdds[] {
    const [own, theirs] = arms.map(closeArmsKey);
    const key = `${this.kindOf(attacker)} ${this.kindOf(defender)} ${own} | ${theirs}`;
    const known = this.memo.fights.get(key);
    if (known) return known;
    // With no map, the rules do not look for a way into contact.
    const unmapped = { ...this.view, mapped: false };
    const ways = waysToFight(unmapped, attacker)
      .filter(({ arm }, index) => index === 0 || isDerringer(arm))
      .map(({ arm }) => {
        const slot = isDerringer(arm) ? arm.slot : undefined;
        const plan = planFight(unmapped, attacker, { targetId: defender.id, attackerSlot: slot });
        return { slot, odds: plan.attackerOdds, risk: plan.defenderOdds };
      });
    this.memo.fights.set(key, ways);
    return ways;
  }

  private numbered(text: string): number {
    const { kinds } = this.memo;
    if (!kinds.has(text)) kinds.set(text, kinds.size);
    return kinds.get(text) as number;
  }

  private kindOf(figure: Figure): number {
    const known = this.kinds.get(figure);
    if (known !== undefined) return known;
    const { id, stats, wounds, horseId, deputized, traits, boons, injuries } = figure;
    const { view } = this;
    const given = view.influences?.filter(({ figureId }) => figureId === id) ?? [];
    const extras =
      boons.length + injuries.length + given.length > 0 ? JSON.stringify([boons, injuries, given]) : '';
    const sheet = `${stats.marksmanship} ${stats.scrap} ${stats.agility} ${stats.guts} ${wounds} ${horseId === null} ${deputized}`;
    const kind = this.numbered(
      `${memos.get(view.rules.settings) === this.memo ? '' : id} ${sheet} ${traits.join('|')} ${extras}`,
    );
    this.kinds.set(figure, kind);
    return kind;
  }
}
