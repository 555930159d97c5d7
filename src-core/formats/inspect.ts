import { campaignGame } from '../campaign/game';
import { counted } from '../words';
import { games } from './savable-games';
import { defaultRulebook, LIST_WORDS } from '../rulebook/rulebook';
import { loadHouseRules } from '../games/skedaddle/rules/house-rules';
import { totalCents } from '../games/skedaddle/posse/prices';
import { formatCents } from '../reading/money';
import { characterWarnings } from '../games/skedaddle/posse/warnings';
import { unpackCampaign } from './campaign-archive';
import { decodeText } from '../reading/decode-text';
import { type FileKind, kindOfFile } from './file-kind';
import { checkSize, limits } from '../reading/limits';
import { printable } from '../reading/parse-file';
import { checkPicture } from '../reading/picture-file';
import { readRoster, type RosterChoices, rosterSource } from './roster/read-roster';
import { readRulePack } from './rule-pack';
import { readRulesCsv } from './rules-csv';
import { gameOf, parseSavedGame } from './saved-game';
import { isHistorySound } from './saved-history';
import { readScenarioFile } from './scenario-file';
import {
  cameraFormat,
  displayFormat,
  lastOpenFormat,
  parseSettings,
  phonesFormat,
  type SettingsFormat,
} from './stored-settings';
import { contentsOf, countsOnTable, readVttMap } from './universal-vtt';
import { tableFromVtt, USUAL_CELL_INCHES } from './universal-vtt-table';

/** What a file holds: in a line for people, and as further fields for programs. */
export interface FileReport {
  summary: string;
  notes: string[];
  [fact: string]: unknown;
}

export interface InspectOptions extends RosterChoices {
  /** The scale of a Universal VTT map. */
  cellInches?: number;
}

type Inspector = (
  fileName: string,
  bytes: Uint8Array,
  options: InspectOptions,
) => FileReport | Promise<FileReport>;

function settingsInspector<Content>(format: SettingsFormat<Content>): Inspector {
  return (fileName, bytes) => {
    checkSize(fileName, bytes.length, limits.settingsBytes);
    const settings = parseSettings(fileName, new TextDecoder().decode(bytes), format);
    return { summary: format.holds, notes: [], ...settings };
  };
}

const INSPECTORS: Record<FileKind, Inspector> = {
  'display-settings': settingsInspector(displayFormat),
  'camera-settings': settingsInspector(cameraFormat),
  'phone-settings': settingsInspector(phonesFormat),
  'last-open': settingsInspector(lastOpenFormat),
  async campaign(fileName, bytes) {
    const { campaign, files, problems, saloonGames } = await unpackCampaign(fileName, bytes);
    const [saves = 0, pictures = 0] = ['battles/', 'images/'].map(
      (folder) => Object.keys(files).filter((path) => path.startsWith(folder)).length,
    );
    const { name } = campaign;
    const warbands = campaign.warbands.length;
    const battles = saves - saloonGames;
    const saloon = saloonGames > 0 ? `, ${counted(saloonGames, 'saloon game')}` : '';
    const summary = `the campaign ${name}, with ${counted(warbands, 'warband')}, ${counted(battles, 'battle')}${saloon} and ${counted(pictures, 'picture')}`;
    return { summary, notes: problems, name, warbands, battles, saloonGames, pictures };
  },
  map(fileName, bytes, { cellInches = USUAL_CELL_INCHES }) {
    const map = readVttMap(fileName, bytes);
    const { widthInches, heightInches, wallBounds, notes } = tableFromVtt(map, cellInches);
    const { picture } = map;
    return {
      summary: `a Universal VTT map, ${widthInches}″ by ${heightInches}″ at ${cellInches}″ a cell, with ${contentsOf(map)}`,
      notes,
      widthInches,
      heightInches,
      cellInches,
      walls: map.walls.length,
      objects: map.objects.length,
      doors: map.portals.length,
      openDoors: map.portals.filter(({ closed }) => !closed).length,
      onTable: countsOnTable(map),
      wallBounds,
      picture: picture && {
        format: picture.format,
        widthPixels: picture.widthPixels,
        heightPixels: picture.heightPixels,
      },
    };
  },
  picture(fileName, bytes) {
    const facts = checkPicture(fileName, bytes);
    const summary = `a ${facts.format} picture, ${facts.widthPixels} by ${facts.heightPixels} pixels`;
    return { summary, notes: [], ...facts };
  },
  'saved-game'(fileName, bytes) {
    const saved = parseSavedGame(fileName, new TextDecoder().decode(bytes), games);
    const { game, state, cursor: steps, savedAt } = saved;
    const rules = gameOf(fileName, game, games);
    const notes = isHistorySound(rules.stateSchema, saved)
      ? []
      : ['Its history is damaged. It can be played on, but not undone all the way.'];
    const { title, progress, finished } = rules.summarize(state);
    const summary = `a saved ${game === campaignGame.id ? 'campaign' : 'game'}, ${title} (${progress}), after ${counted(steps, 'step')}`;
    return { summary, notes, game, title, progress, finished, steps, savedAt };
  },
  'rule-pack'(fileName, bytes) {
    const { name, book, notes } = readRulePack(fileName, decodeText(bytes));
    const [characterTypes, weapons] = [book.characterTypes.length, book.weapons.length];
    const summary = `the rule pack ${name}, with ${counted(characterTypes, 'character type')} and ${counted(weapons, 'weapon')}`;
    return { summary, notes, name, characterTypes, weapons };
  },
  scenario(fileName, bytes) {
    const { scenario, picture } = readScenarioFile(fileName, bytes);
    const { name, table } = scenario;
    const [objectives, events] = [scenario.objectives.length, scenario.effects?.length ?? 0];
    const summary = `the scenario ${name}, with ${counted(objectives, 'objective')} and ${counted(events, 'event')}`;
    return {
      summary,
      notes: [],
      name,
      objectives,
      events,
      hasTable: table !== null,
      hasPicture: picture !== null,
    };
  },
  'rules-sheet'(fileName, bytes) {
    const { list, names, notes } = readRulesCsv(fileName, bytes, defaultRulebook());
    return { summary: `a sheet of ${counted(names.length, LIST_WORDS[list].one)}`, notes, list, names };
  },
  async roster(fileName, bytes, choices) {
    const rules = loadHouseRules();
    const { name, allegiance, members, remarks } = readRoster(
      fileName,
      await rosterSource(fileName, bytes),
      rules,
      choices,
    );
    const cents = totalCents(rules, members);
    return {
      summary: `a roster of ${counted(members.length, 'character')}, ${formatCents(cents)} in all`,
      notes: [...remarks, ...members.flatMap((member) => characterWarnings(rules, allegiance, member))],
      name,
      characters: members.map((member) => ({ name: member.name })),
      totalCents: cents,
    };
  },
};

/** Reads a file just as the app would, so it throws the same `FileError`. */
export async function inspectFile(
  fileName: string,
  bytes: Uint8Array,
  options: InspectOptions = {},
): Promise<FileReport & { kind: FileKind }> {
  const kind = kindOfFile(fileName, bytes);
  const report = await INSPECTORS[kind](fileName, bytes, options);
  return { kind, ...report, summary: printable(report.summary), notes: report.notes.map(printable) };
}
