import { type Chance, setDice } from '../../../engine/chance';
import type { Referee } from '../../../engine/game';
import { MAX_NAME_LENGTH, nameSchema } from '../../../reading/names';
import type { Battle } from '../state/battle-state';
import type { Settings } from '../state/rule-set';
import { tell } from '../events/tell';

export interface TableOptions {
  title?: string;
  dice?: Chance['dice'];
  realDeck?: boolean;
  mapped?: boolean;
}

export type SwitchKey = {
  [Key in keyof Settings]: Settings[Key]['value'] extends boolean ? Key : never;
}[keyof Settings];

export function switchKeys(settings: Settings): SwitchKey[] {
  return Object.entries(settings).flatMap(([key, { value }]) =>
    typeof value === 'boolean' ? [key as SwitchKey] : [],
  );
}

export function setOptions(
  battle: Battle,
  referee: Referee,
  { title, dice, realDeck, mapped }: TableOptions,
): void {
  if (title !== undefined) {
    if (!nameSchema.safeParse(title).success)
      referee.refuse(`A title has 1 to ${MAX_NAME_LENGTH} characters.`);
    battle.title = title;
    tell(referee, { kind: 'battle-renamed', title });
  }
  if (dice !== undefined) setDice(battle.chance, dice, referee);
  if (realDeck !== undefined) {
    battle.realDeck = realDeck;
    tell(referee, { kind: 'real-deck-set', on: realDeck });
  }
  if (mapped !== undefined) {
    battle.mapped = mapped;
    tell(referee, { kind: 'map-set', on: mapped });
  }
}

export function setSwitch(battle: Battle, referee: Referee, key: SwitchKey, on: boolean): void {
  const setting = battle.rules.settings[key];
  setting.value = on;
  tell(referee, { kind: 'rule-switched', setting: { id: key, name: setting.name }, on });
}
