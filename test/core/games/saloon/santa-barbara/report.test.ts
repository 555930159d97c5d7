import { expect, test } from 'vitest';
import { turnReport } from '../../../../../src-core/games/saloon/santa-barbara/report';
import {
  reportBbcode,
  reportMarkdown,
} from '../../../../../src-core/games/saloon/santa-barbara/report-formats';
import { cover, legalSheet, scene, shoot } from './scene';

test('a report has every roll, cover and sheet', () => {
  const table = scene(
    { skills: ['gunslinger', 'eagle-eye'] },
    { skills: ['jack-of-all-stats'], items: ['salve'], now: { coverId: 5 } },
  ).turn({ 1: shoot(2) }, [6, 3, 2]);
  const report = turnReport(table.timeline, 1);
  expect(report.sections.map(({ heading }) => heading)).toEqual([
    'What happened',
    'Cover for the Scorpions',
    'Cover for the Coyotes',
    '2. Jack (Player 2)',
    '1. Joe (Player 1)',
  ]);
  expect(report.sections[0].lines).toEqual([
    'Jack waits.',
    'Joe shoots at Jack.',
    'Hit 9 against Evasion 9: a miss. (Hit rolled 6 +1 Gunslinger +2 Eagle Eye = 9; Evasion rolled 3 +1 Jack-of-all-Stats +5 Wooden Wall = 9; 8.3% to hit)',
    '6 damage to the Wooden Wall. (D3 rolled 2 +3 Revolver +1 Gunslinger = 6)',
    'The Wooden Wall is down to Toughness 14.',
  ]);
  expect(reportBbcode(report)).toContain('[*]Wooden Wall: Toughness 14/20, Evasion +5, held by Jack\n');
  expect(reportMarkdown(report)).toContain('- Ammo: 5/6 loaded, 12 spare\n');
});

test('an earlier report shows the town as it was, with whoever had returned', () => {
  const table = scene({}, {}).turn({ 2: shoot(1) }, [6, 1, 3]);
  expect(turnReport(table.timeline, 1).sections.at(-1)).toEqual({ heading: 'Waitlist', lines: ['Player 1'] });
  table.do({ type: 'return', playerId: 1, sheet: legalSheet('Zed') }).turn({ 2: shoot(3) }, [6, 1, 1]);
  const [opening, first, second] = [0, 1, 2].map((turn) => reportMarkdown(turnReport(table.timeline, turn)));
  expect(opening).toContain('Scorpions 0, Coyotes 0. First to 5 kills.');
  expect(first).toContain('- Zed (Player 1) rides in for the Scorpions.');
  expect(first).toContain('Health: 9/9');
  expect(second).toContain('Health: 5/9');
});

test('players’ text stays text', () => {
  const table = scene({ name: '[/b][img]x[/img]', player: '<b>*Al*</b>' }, { name: '# A\n- [b](c)' }).turn(
    { 1: shoot(2) },
    [1, 6],
  );
  const report = turnReport(table.timeline, 1);
  expect(reportBbcode(report)).toContain('[b]1. ［/b］［img］x［/img］ (<b>*Al*</b>)[/b]');
  expect(reportBbcode(report)).toContain('[*]# A - ［b］(c) waits.');
  expect(reportBbcode(report)).not.toContain('[img]');
  expect(reportMarkdown(report)).toContain(
    String.raw`### 1\. \[/b\]\[img\]x\[/img\] (&lt;b&gt;\*Al\*&lt;/b&gt;)`,
  );
  expect(reportMarkdown(report)).toContain(String.raw`- \# A<br>- \[b\](c) waits.`);
});

test('a report leaves out what the referee allowed anyway', () => {
  const table = scene({}, {}).do({ type: 'resolve' }, { waive: true });
  expect(turnReport(table.timeline, 1).sections[0].lines).toEqual(['Jack waits.', 'Joe waits.']);
});

test('a gang’s two Barrels have a letter each', () => {
  const table = scene({}, {});
  Object.assign(table.match.covers[2], { kind: 'barrel', toughness: 15 });
  const [story, scorpions, coyotes] = turnReport(table.turn({ 1: cover(3) }).timeline, 1).sections;
  const names = ({ lines }) => lines.map((line) => line.split(':')[0]);
  expect(story.lines).toContain('Joe ducks behind the Barrel C.');
  expect(names(scorpions)).toEqual(['Barrel A', 'Wooden Wall', 'Barrel C']);
  expect(names(coyotes)).toEqual(['Barrel', 'Wooden Wall', 'Large Rock']);
});
