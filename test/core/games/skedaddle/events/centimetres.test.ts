import { describe, expect, it } from 'vitest';
import { entryLabel } from '../../../../../src-core/engine/history';
import { Match } from '../../../../../src-core/engine/match';
import { refusalPhrase, whyRefused } from '../../../../../src-core/engine/step';
import { type Phrase, phraseText } from '../../../../../src-core/geometry/phrase';
import { readDrag } from '../../../../../src-core/games/skedaddle/actions/dragging';
import { eventPhrase } from '../../../../../src-core/games/skedaddle/events/battle-events';
import { skedaddle } from '../../../../../src-core/games/skedaddle/game';
import { deploymentZones } from '../../../../../src-core/games/skedaddle/turn/deployment-zones';
import { ruleLines } from '../../../../../src-renderer/features/rules/rules-reference';
import { houseRules, scene } from '../scene';

const NAME = '6″ Pete';
const spaced = (text: string): string => text.replaceAll('\u00a0', ' ');
const metric = (words: Phrase): string => spaced(phraseText(words, 'centimetres'));

describe('in centimetres, with a name that holds an inch mark', () => {
  const game = scene({ [NAME]: { at: [10, 10], type: 'Deputy' } }, { Bandit: [40, 40] }).draw(NAME);
  const moveTo = (x: number) => game.commandFor(NAME, { type: 'move', waypoints: [{ x, y: 10 }] });

  it('a refusal has its lengths converted, and keeps its reason in inches', () => {
    const match = new Match(skedaddle, game.timeline);
    match.run(moveTo(25));
    expect(match.refusal.reason).toBe('That is 15.0″; 6″ Pete can move 12″.');
    expect(metric(refusalPhrase(match.refusal))).toBe('That is 38.1 cm; 6″ Pete can move 30.5 cm.');
    expect(whyRefused(skedaddle, game.battle, moveTo(25))).toEqual(match.refusal.phrase);
  });

  it('so have a waived line and the step’s label, once saved', () => {
    const match = new Match(skedaddle, game.timeline);
    match.run(moveTo(25));
    match.allowAnyway();
    const entry = JSON.parse(JSON.stringify(match.timeline.entries.at(-1)));
    const [waived] = entry.events;
    expect(waived.text).toBe('Allowed anyway: That is 15.0″; 6″ Pete can move 12″.');
    expect(metric(eventPhrase(waived))).toBe('Allowed anyway: That is 38.1 cm; 6″ Pete can move 30.5 cm.');
    expect(entry.label).toBe('6″ Pete moves 15.0″');
    expect(metric(entryLabel(entry))).toBe('6″ Pete moves 38.1 cm');
  });

  it('a line saved with only its sentence is shown as it is', () => {
    const text = 'Allowed anyway: That is 15.0″; Deputy can move 12″.';
    expect(metric(eventPhrase({ type: 'waived', text }))).toBe(text);
  });

  it('a drag is read in them', () => {
    const drag = { pieceId: game.id(NAME), to: { x: 15, y: 10 }, byHand: false, corners: [], ontoId: null };
    expect(spaced(readDrag(game.battle, drag, 'centimetres').label)).toBe('12.7 cm of 15.2 cm');
  });

  it('a zone is labelled in them', () => {
    const sides = game.battle.sides.map((side) => ({ ...side, name: 'The 6″ Gang' }));
    const [zone] = deploymentZones({ ...game.battle, sides }, 'centimetres');
    expect(spaced(zone.label)).toBe('The 6″ Gang: within 15.2 cm');
  });
});

it('a rule’s value is converted, and its description is shown as written', () => {
  const line = ruleLines(houseRules, 'centimetres').find(({ text }) => text.endsWith('A few go 8″.'));
  expect(spaced(line.value)).toBe('15.2 cm');
});
