import { fromBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import { type Scenario, scenarioSchema, whyNotScenario } from '../games/skedaddle/scenario/definition';
import type { RuleSet } from '../games/skedaddle/state/rule-set';
import { decodeText } from '../reading/decode-text';
import { checkSize, limits } from '../reading/limits';
import { FileError, parseFile } from '../reading/parse-file';
import { parseJson } from '../reading/parse-json';
import { checkPicture, isCutShort } from '../reading/picture-file';
import { valueAt } from '../rulebook/fields';
import { whyNotPlayable } from '../rulebook/problems';
import { defaultRulebook } from '../rulebook/rulebook';
import { type Needs, needsOf, needsSchema, takeInNeeds } from '../rulebook/scenario-needs';
import { migrate, stamp, type StoredFormat } from './versions';

export const scenarioFormat: StoredFormat = { name: 'sidewinder-scenario', migrations: [] };

export interface ScenarioFile {
  scenario: Scenario;
  rules: Needs;
  /** Its table's, as a data URL. */
  picture: string | null;
}

const PICTURE_PREFIX = /^data:image\/(png|jpeg|webp);base64,/;

export function scenarioFileText(scenario: Scenario, rules: RuleSet, picture: string | null): string {
  const content = { ...stamp(scenarioFormat), scenario, rules: needsOf(rules, scenario), picture };
  return `${JSON.stringify(content, null, 2)}\n`;
}

/** A fault is told with the name of the scenario or the entry that has it. */
function parseNamed(fileName: string, content: unknown): ScenarioFile {
  const schema = z.object({
    scenario: scenarioSchema,
    rules: needsSchema.prefault({}),
    picture: z
      .string()
      .regex(PICTURE_PREFIX, 'must be a PNG, JPEG or WebP, as a data URL.')
      .nullable()
      .default(null),
  });
  const { data, error } = schema.safeParse(content);
  if (data) return data;
  const path = error.issues[0]?.path ?? [];
  const owner = path.slice(0, path[0] === 'rules' ? 3 : 1);
  const name = valueAt(content as object, [...owner, 'name'].join('.'));
  return parseFile(typeof name === 'string' && name ? `${fileName}: ${name}` : fileName, schema, content);
}

function checkOwnPicture(fileName: string, dataUrl: string): void {
  const name = `The picture in ${fileName}`;
  let bytes: Uint8Array;
  try {
    bytes = fromBase64(dataUrl.replace(PICTURE_PREFIX, ''));
  } catch (cause) {
    throw new FileError(`${name} is damaged.`, { cause });
  }
  if (isCutShort(checkPicture(name, bytes), bytes)) throw new FileError(`${name} is cut short.`);
}

export function readScenarioFile(fileName: string, bytes: Uint8Array): ScenarioFile {
  checkSize(fileName, bytes.length, limits.scenarioBytes);
  const content = parseJson(fileName, decodeText(bytes));
  if (!z.object({ format: z.literal(scenarioFormat.name) }).safeParse(content).success) {
    throw new FileError(`${fileName} is not a scenario. Scenarios come from Export on the Scenarios screen.`);
  }
  const { scenario, rules, picture } = parseNamed(fileName, migrate(fileName, scenarioFormat, content));
  const book = defaultRulebook();
  takeInNeeds(book, rules);
  const problem = whyNotScenario(scenario) ?? whyNotPlayable(book);
  if (problem) throw new FileError(`${fileName}: ${scenario.name}: ${problem}`);
  if (!picture || !scenario.table?.backdrop) {
    const table = scenario.table && { ...scenario.table, backdrop: null };
    return { scenario: { ...scenario, table }, rules, picture: null };
  }
  checkOwnPicture(fileName, picture);
  return { scenario, rules, picture };
}
