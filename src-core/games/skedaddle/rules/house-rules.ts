import characterTypes from '../../../../rules-data/skedaddle/character-types.json' with { type: 'json' };
import settings from '../../../../rules-data/skedaddle/settings.json' with { type: 'json' };
import specialCards from '../../../../rules-data/skedaddle/special-cards.json' with { type: 'json' };
import traits from '../../../../rules-data/skedaddle/traits.json' with { type: 'json' };
import weapons from '../../../../rules-data/skedaddle/weapons.json' with { type: 'json' };
import { FileError } from '../../../reading/parse-file';
import { parseFolder } from '../../../reading/rules-data';
import { type RuleSet, ruleSetSchema, settingsSchema } from '../state/rule-set';
import { findNamed } from '../../../reading/names';
import { readTrait } from '../state/traits';

const FOLDER = 'rules-data/skedaddle';

function checkNames(rules: RuleSet): void {
  const unknown = (file: string, field: string, name: string): never => {
    throw new FileError(`${FOLDER}/${file}, field ${field}: “${name}” is not in the rules`);
  };
  rules.characterTypes.forEach((type, index) => {
    for (const name of type.weapons) {
      if (!findNamed(rules.weapons, name)) unknown('character-types.json', `[${index}].weapons`, name);
    }
    for (const name of type.traits) {
      if (!readTrait(rules, name)) unknown('character-types.json', `[${index}].traits`, name);
    }
  });
  rules.specialCards.forEach(({ effect }, index) => {
    if (effect.kind === 'recruit' && !findNamed(rules.characterTypes, effect.characterType)) {
      unknown('special-cards.json', `[${index}].effect.characterType`, effect.characterType);
    }
  });
}

/** Entries are found by id and by name, so a second of either could never be reached. */
function checkDistinct(file: string, entries: readonly { id: string; name: string }[]): void {
  for (const field of ['id', 'name'] as const) {
    const values = entries.map((entry) => entry[field]);
    const index = values.findIndex((value, at) => values.indexOf(value) < at);
    if (index >= 0)
      throw new FileError(`${FOLDER}/${file}, field [${index}].${field}: “${values[index]}” is used twice`);
  }
}

export function parseRulesData(data: Record<keyof RuleSet, unknown>): RuleSet {
  const rules = parseFolder(FOLDER, { ...ruleSetSchema.shape, settings: settingsSchema }, data);
  checkDistinct('character-types.json', rules.characterTypes);
  checkDistinct('weapons.json', rules.weapons);
  checkDistinct('traits.json', rules.traits);
  checkDistinct('special-cards.json', rules.specialCards);
  checkNames(rules);
  return rules;
}

/** A fresh copy of the rules that the app ships with. */
export function loadHouseRules(): RuleSet {
  return parseRulesData({ settings, characterTypes, weapons, traits, specialCards });
}
