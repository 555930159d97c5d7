import { undrafted } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { pairUp } from '../../../reading/names';
import { listed } from '../../../words';
import { mention, tell } from '../events/tell';
import type { Battle } from '../state/battle-state';
import { type RuleSet, ruleSetSchema, type Settings } from '../state/rule-set';
import { correctActivationDeck, correctSpecialDeck } from './corrected-decks';
import { correctedWeaponName, correctFigure, type Correction, idleGear } from './corrected-figures';
import { newsOf } from './figure-edits';

function changedNames(before: { id: string; name: string }[], after: typeof before): string[] {
  const pairs = pairUp(after, before);
  const kept = new Set(pairs.values());
  const changed = after.filter((entry) => JSON.stringify(entry) !== JSON.stringify(pairs.get(entry)));
  return [...changed, ...before.filter((entry) => !kept.has(entry))].map(({ name }) => name);
}

/** Special cards go unnamed, since the log is no place for what a deck holds. */
function namesCorrected({ before, after }: Correction): string[] {
  const keys = Object.keys(after.settings) as (keyof Settings)[];
  return [
    ...(['weapons', 'traits', 'characterTypes'] as const).flatMap((list) =>
      changedNames(before[list], after[list]),
    ),
    ...(changedNames(before.specialCards, after.specialCards).length > 0 ? ['special cards'] : []),
    ...keys
      .filter((key) => String(before.settings[key].value) !== String(after.settings[key].value))
      .map((key) => `“${after.settings[key].name}”`),
  ];
}

/** Puts other rules in force in mid-battle, and brings the figures and decks into line with them. */
export function correctRules(battle: Battle, referee: Referee, rules: RuleSet): void {
  const after = ruleSetSchema.safeParse(rules).data ?? referee.refuse('Those are not a whole set of rules.');
  const correction = { before: ruleSetSchema.parse(undrafted(battle.rules)), after };
  const names = namesCorrected(correction);
  if (names.length === 0) referee.refuse('This battle already has those rules.');
  tell(referee, { kind: 'rules-corrected', names });
  battle.rules = after;

  for (const figure of battle.figures) {
    const wasIdle = idleGear(correction.before, figure);
    const changes = newsOf(battle, figure, () => correctFigure(correction, figure));
    const idle = idleGear(after, figure).filter((name) => !wasIdle.includes(name));
    if (idle.length > 0) changes.push(`has no more use of ${listed(idle)}`);
    if (changes.length > 0) tell(referee, { kind: 'figure-corrected', target: mention(figure), changes });
  }
  if (battle.pendingBlast)
    battle.pendingBlast.weaponName = correctedWeaponName(correction, battle.pendingBlast.weaponName);
  for (const side of battle.sides) correctSpecialDeck(battle, referee, correction.before, side);
  correctActivationDeck(battle, referee);
}
