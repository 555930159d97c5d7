import { freeze } from 'immer';
import builds from '../../../../rules-data/santa-barbara/builds.json' with { type: 'json' };
import covers from '../../../../rules-data/santa-barbara/covers.json' with { type: 'json' };
import items from '../../../../rules-data/santa-barbara/items.json' with { type: 'json' };
import names from '../../../../rules-data/santa-barbara/names.json' with { type: 'json' };
import rulings from '../../../../rules-data/santa-barbara/rulings.json' with { type: 'json' };
import settings from '../../../../rules-data/santa-barbara/settings.json' with { type: 'json' };
import skills from '../../../../rules-data/santa-barbara/skills.json' with { type: 'json' };
import weapons from '../../../../rules-data/santa-barbara/weapons.json' with { type: 'json' };
import { FileError, parseFile } from '../../../reading/parse-file';
import { loadedOnce, parseFolder } from '../../../reading/rules-data';
import { rulingsSchema } from '../rulings';
import { type Rules, rulesSchema } from './rule-set';
import { buildProblems } from './sheet-limits';

const FOLDER = 'rules-data/santa-barbara';

function checkReferences(rules: Rules): void {
  const fail = (file: keyof Rules, index: number, problem: string): never => {
    throw new FileError(`${FOLDER}/${file}.json, field [${index}]: ${problem}`);
  };
  for (const file of ['weapons', 'skills', 'items', 'covers'] as const) {
    const ids = rules[file].map(({ id }) => id);
    ids.forEach((id, index) => ids.indexOf(id) < index && fail(file, index, `“${id}” is used twice`));
  }
  rules.weapons.forEach(({ id }, index) => {
    if (!rules.items.some(({ ammo }) => ammo?.weapon === id))
      fail('weapons', index, 'no item is its ammunition');
  });
  rules.skills.forEach(({ weapon, excludes }, index) => {
    if (weapon && !rules.weapons.some(({ id }) => id === weapon))
      fail('skills', index, `“${weapon}” is not a weapon`);
    if (excludes && !rules.skills.some(({ id }) => id === excludes))
      fail('skills', index, `“${excludes}” is not a skill`);
  });
  rules.builds.forEach((build, index) => {
    for (const problem of buildProblems(rules, build)) fail('builds', index, problem);
  });
}

export function parseRules(data: Record<keyof Rules, unknown>): Rules {
  const rules = parseFolder(FOLDER, rulesSchema.shape, data);
  checkReferences(rules);
  return rules;
}

/** The rules that the app ships with. Frozen, since every new match shares them. */
export const houseRules = loadedOnce((): Rules =>
  freeze(parseRules({ settings, weapons, skills, items, covers, builds, names }), true),
);

export const houseRulings = loadedOnce(() => parseFile(`${FOLDER}/rulings.json`, rulingsSchema, rulings));
