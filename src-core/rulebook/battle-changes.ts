import type { Timeline } from '../engine/history';
import { switchKeys } from '../games/skedaddle/by-hand/table-options';
import { battleEventOf } from '../games/skedaddle/events/battle-events';
import type { Battle } from '../games/skedaddle/state/battle-state';
import type { RuleSet } from '../games/skedaddle/state/rule-set';
import { type Change, changesBetween } from './changes';
import type { ChronicleRules } from './chronicle-rules';
import { rulebookOf } from './rulebook';

/** How a campaign's rules differ from those of a battle in play. */
export interface BattleChanges {
  /** The campaign's, but for the battle's own switches. */
  rules: RuleSet;
  changes: Change[];
  /** The names of the switches that were set for this battle alone, and stay as they are. */
  ownSwitches: string[];
}

function switchedKeys({ entries, cursor }: Timeline<Battle>): string[] {
  return entries
    .slice(0, cursor)
    .filter(({ redo }) => redo.some(({ path }) => path[0] === 'rules'))
    .flatMap(({ events }) => events.map(battleEventOf))
    .flatMap((event) => (event?.kind === 'rule-switched' ? event.setting.id : []));
}

/** Null when there is nothing to apply. */
export function battleChanges(
  timeline: Timeline<Battle>,
  campaign: { rules: RuleSet; chronicle: { rules: ChronicleRules } },
): BattleChanges | null {
  const inForce = timeline.state.rules;
  if (JSON.stringify(inForce) === JSON.stringify(campaign.rules)) return null;
  const switched = switchedKeys(timeline);
  const ownKeys = switchKeys(inForce.settings).filter(
    (key) => switched.includes(key) && inForce.settings[key].value !== campaign.rules.settings[key].value,
  );
  const settings = { ...campaign.rules.settings };
  for (const key of ownKeys) settings[key] = inForce.settings[key];
  const rules = { ...campaign.rules, settings };
  const { chronicle } = campaign;
  const changes = changesBetween(rulebookOf({ rules: inForce, chronicle }), rulebookOf({ rules, chronicle }));
  return changes.length > 0
    ? { rules, changes, ownSwitches: ownKeys.map((key) => settings[key].name) }
    : null;
}
