import { counted, listed } from '../../words';
import type { Battle, Figure, Side } from '../../games/skedaddle/state/battle-state';
import { companyOf } from '../../campaign/company';
import { posseOf } from '../../games/skedaddle/state/pieces';
import { resultText } from '../../games/skedaddle/flow/result';
import { scoreSentences } from '../../games/skedaddle/scenario/score';
import { type BattleRecord, battleAt, turnsOf, turnTitle } from './record';
import { storyOf, tallyOf } from './story';
import { trailsOf } from './trails';
import type { Trail } from '../../table/trail-shapes';

export interface ReportedFigure {
  name: string;
  type: string;
  weapons: string;
  kills: string;
  fate: string;
}

export interface ReportedPosse {
  name: string;
  colour: Side['colour'];
  figures: ReportedFigure[];
}

/** What to draw: the table as a turn left it, and how it got so. */
export interface ReportMap {
  fileName: string;
  description: string;
  battle: Battle;
  trails: Trail[];
}

export interface Chapter {
  title: string;
  paragraphs: string[];
  tally: string | null;
  map: ReportMap | null;
}

/** Plain text throughout: each format escapes it. */
export interface BattleReport {
  title: string;
  result: string;
  posses: ReportedPosse[];
  chapters: Chapter[];
  ending: string;
}

export const POSSE_COLUMNS: Record<keyof ReportedFigure, string> = {
  name: 'Name',
  type: 'Type',
  weapons: 'Weapons',
  kills: 'Kills',
  fate: 'Fate',
};

export const MAP_KEY =
  'Each map shows the end of its turn, close in on the action. Arrows are moves. A solid line ending in a burst is an attack that drew blood, and a dotted line is one that did not. A dashed ring is a blast, and † marks the fallen.';

export const CREDIT = 'A game of Shoot N’ Skedaddle, by Turnstyle Games, recorded with Sidewinder.';

export function cellsOf({ name, type, weapons, kills, fate }: ReportedFigure): string[] {
  return [name, type, weapons, kills, fate];
}

function fateOf({ steps }: BattleRecord, { id, status, wounds }: Figure): string {
  if (status === 'reserve') return 'In reserve';
  if (status === 'standing') return wounds > 0 ? 'Wounded' : 'Unhurt';
  const lastStep = steps.findLast(({ before }) =>
    before.figures.some((figure) => figure.id === id && figure.status !== status),
  );
  const turn = lastStep?.after.turn;
  return `${status === 'dead' ? 'Fell' : status === 'away' ? 'Got away' : 'Skedaddled'}${turn ? ` in turn ${turn}` : ''}`;
}

function reportedFigure(record: BattleRecord, battle: Battle, figure: Figure): ReportedFigure {
  return {
    name: figure.name,
    type: figure.type,
    weapons: figure.weapons.map(({ name }) => name).join(', '),
    kills: listed(battle.figures.filter(({ id }) => figure.kills.includes(id)).map(({ name }) => name)),
    fate: fateOf(record, figure),
  };
}

function resultOf(battle: Battle): string {
  const result = resultText(battle);
  if (battle.turn === 0) return result ?? 'Not yet begun';
  return result ? `${result} after ${counted(battle.turn, 'turn')}` : `Unfinished, in turn ${battle.turn}`;
}

function endingOf(battle: Battle): string {
  const sentences = [`${resultOf(battle)}.`, ...scoreSentences(battle)];
  const named = (isWanted: (figure: Figure) => boolean): string =>
    listed(battle.figures.filter(isWanted).map(({ name }) => name));
  const [fallen, fled] = [named(({ status }) => status === 'dead'), named(({ status }) => status === 'fled')];
  sentences.push(fallen ? `${fallen} lay in the dust.` : 'Nobody fell.');
  if (fled) sentences.push(`${fled} had skedaddled.`);
  const mostKills = Math.max(0, ...battle.figures.map(({ kills }) => kills.length));
  if (mostKills > 1) {
    sentences.push(
      `The most kills, ${mostKills}, went to ${named(({ kills }) => kills.length === mostKills)}.`,
    );
  }
  return sentences.join(' ');
}

export function reportOf(record: BattleRecord): BattleReport {
  const battle = battleAt(record, record.steps.length);
  const chapters = turnsOf(record).map((turn): Chapter => {
    const title = turnTitle(turn.turn);
    const map = {
      fileName: `turn-${String(turn.turn).padStart(2, '0')}.png`,
      description: turn.turn === 0 ? 'The table before the first card' : `The table after turn ${turn.turn}`,
      battle: { ...turn.after, rulers: [], lastBlast: null },
      trails: trailsOf(turn.steps),
    };
    const tally = turn.turn === 0 ? null : tallyOf(turn.after);
    return { title, paragraphs: storyOf(turn), tally, map: turn.after.mapped ? map : null };
  });
  const posses = battle.sides.map(({ id, name, colour }) => ({
    name: [name, companyOf(battle, id)].filter(Boolean).join(' · '),
    colour,
    figures: posseOf(battle, id).map((figure) => reportedFigure(record, battle, figure)),
  }));
  return { title: battle.title, result: resultOf(battle), posses, chapters, ending: endingOf(battle) };
}

export function mapsOf({ chapters }: BattleReport): ReportMap[] {
  return chapters.flatMap(({ map }) => map ?? []);
}
