import { expect, test } from 'vitest';
import { advance, beginTimeline, undo } from '../../../../src-core/engine/history';
import { step } from '../../../../src-core/engine/step';
import {
  positionsOf,
  recordOf,
  startsActivation,
  startsTurn,
} from '../../../../src-core/print/report/record';
import { mapsOf, reportOf } from '../../../../src-core/print/report/report';
import { reportMarkdown } from '../../../../src-core/print/report/report-markdown';
import { reportPage } from '../../../../src-core/print/report/report-page';
import { skedaddle } from '../../../../src-core/games/skedaddle/game';
import { randomBattle, randomPlayer } from '../../games/skedaddle/random-player';
import { scene } from '../../games/skedaddle/scene';
import { gunfight } from './gunfight';

const reportOn = ({ timeline }) => reportOf(recordOf(timeline));
const storyOfTurnOne = (played) => reportOn(played).chapters[1].paragraphs.join(' ');

test('turns and activations start at the steps that draw or reshuffle', () => {
  const record = recordOf(gunfight().timeline);
  expect(positionsOf(record, startsTurn)).toEqual([1, 7]);
  expect(positionsOf(record, startsActivation)).toEqual([1, 4, 7, 8]);
});

test('an undone step is no part of the report', () => {
  const report = reportOn({ timeline: undo(gunfight().timeline) });
  expect(report.result).toBe('Unfinished, in turn 2');
  expect(report.posses[1].figures[0].fate).toBe('Unhurt');
});

test('the report gives the result, the fates, and a story without the bookkeeping', () => {
  const report = reportOn(gunfight());
  expect(report.result).toBe('Won by Lawmen after 2 turns');
  expect(report.posses.map(({ figures }) => figures[0])).toMatchObject([
    { name: 'Deputy', kills: 'Thug', fate: 'Unhurt' },
    { name: 'Thug', kills: '', fate: 'Fell in turn 2' },
  ]);
  expect(report.chapters.map(({ paragraphs }) => paragraphs)).toEqual([
    ['Lawmen came 1 strong. Outlaws came 1 strong.'],
    ['Deputy closed in.', 'Lead flew to no effect: Deputy fired at Thug and Thug fired at Deputy.'],
    ['A shot from Deputy’s Sixgun was the end of Thug.'],
  ]);
});

test('each turn’s map holds that turn’s moves and shots', () => {
  const [start, moved, thug] = [10, 14, 22].map((x) => ({ x, y: 10 }));
  expect(mapsOf(reportOn(gunfight())).map(({ trails }) => trails)).toEqual([
    [],
    [
      { kind: 'move', from: start, to: moved, colour: 'blue' },
      { kind: 'miss', from: moved, to: thug },
      { kind: 'miss', from: thug, to: moved },
    ],
    [
      { kind: 'fall', at: thug, name: 'Thug' },
      { kind: 'hit', from: moved, to: thug },
    ],
  ]);
});

test('a throw is told with its blast, and drawn to where it landed', () => {
  const played = scene({ Deputy: { at: [5, 5], weapons: ['Dynamite'] } }, { Thug: [30, 30] })
    .draw('Deputy')
    .act('Deputy', { type: 'throw', slot: 0, at: { x: 10, y: 5 } }, [6]);
  expect(storyOfTurnOne(played)).toBe('Deputy threw Dynamite. The blast caught nobody.');
  expect(mapsOf(reportOn(played))[1].trails).toMatchObject([{ kind: 'blast', to: { x: 10, y: 5 } }]);
});

test('a death by hand is told, unless it is taken back within the turn', () => {
  const played = scene({ Deputy: [5, 5] }, { Thug: [20, 5], Bandit: [20, 9] }).draw('Deputy');
  expect(storyOfTurnOne(played.edit('Thug', { status: 'dead' }))).toBe('Thug fell.');
  expect(storyOfTurnOne(played.edit('Thug', { status: 'standing' }))).not.toContain('Thug');
});

test('maps are linked only where they exist and travel with the text', () => {
  const links = (played, linksMaps) =>
    reportMarkdown(reportOn(played), { linksMaps }).match(/turn-\d+\.png/g);
  expect(links(gunfight(), true)).toEqual(['turn-00.png', 'turn-01.png', 'turn-02.png']);
  expect(links(gunfight(), false)).toBeNull();
  expect(links(gunfight({ mapped: false }), true)).toBeNull();
});

test('names and notes stay text in both formats', () => {
  const report = reportOn(gunfight({}, '<b>*Kid*|[x](y)').play({ type: 'note', text: '<i>Yee</i>\n# haw' }));
  const page = reportPage(report, new Map(), 'a4');
  expect(page).toContain('&lt;b&gt;*Kid*|[x](y)');
  expect(page).not.toMatch(/<[bi]>/);
  const markdown = reportMarkdown(report, { linksMaps: true });
  expect(markdown).toContain(String.raw`| &lt;b&gt;\*Kid\*\|\[x\](y) |`);
  expect(markdown).not.toMatch(/<[bi]>|[^\\]\*Kid|^# haw/m);
});

test.each([
  ['a', 2, true],
  ['b', 3, false],
  ['c', 4, true],
])('random play (seed %s) is reported in whole sentences', (seed, sides, mapped) => {
  const player = randomPlayer(seed);
  let timeline = beginTimeline(randomBattle(seed, sides, mapped));
  for (let count = 0; count < 400; count++) {
    const { command, waive } = player(timeline.state);
    const result = step(skedaddle, timeline.state, command, { waive });
    if (result.outcome === 'done') timeline = advance(timeline, result.state, result.entry);
  }
  const { chapters } = reportOn({ timeline });
  expect(chapters.at(-1).title).toBe(`Turn ${timeline.state.turn}`);
  for (const paragraph of chapters.flatMap(({ paragraphs }) => paragraphs)) {
    expect(paragraph).toMatch(/^[A-Z\d].*[.!?]$/);
    expect(paragraph).not.toMatch(/undefined|null|NaN|somebody|By hand| {2}/);
  }
});
