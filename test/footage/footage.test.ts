import { describe, expect, it } from 'vitest';
import { marked } from './marking';
import { decoded } from './sensor';
import { Stage } from './stage';
import { Webcam } from './webcam';

describe('the footage’s camera', () => {
  const mounting = {
    width: 800,
    height: 600,
    eye: [24, 18, 50],
    aim: [24, 18, 0],
    roll: 0,
    focalPixels: 500,
    axis: { x: 400, y: 300 },
    k1: 0,
    k2: 0,
  };

  it('makes a tall thing lean away from it', () => {
    const webcam = new Webcam(mounting);
    expect(webcam.pixel([34, 23, 0])).toEqual({ x: 500, y: 350 });
    expect(webcam.pixel([34, 23, 10])).toEqual({ x: 525, y: 362.5 });
  });

  it('pulls the corners in through a wide lens', () => {
    // The corner pixel's ray lies 1.1 times as far out: 44" and 33", not 40" and 30".
    const { x, y } = new Webcam({ ...mounting, k1: 0.1 }).pixel([68, 51, 0]);
    expect(x).toBeCloseTo(800, 1);
    expect(y).toBeCloseTo(600, 1);
  });
});

it('draws the same picture after a hand has moved a figure as it would from scratch', async () => {
  const options = {
    seed: 'redraw',
    tilt: 45,
    pixels: [320, 180],
    inches: [16, 12],
    buildings: 0,
    figures: [{ name: 'Doc', x: 4, y: 4 }],
  };
  const pose = { at: { x: 10, y: 8 }, heading: 1 };
  const [played, fresh] = [new Stage(options), new Stage(options)];
  const before = await decoded(await played.shoot());
  for await (const frame of played.handle([[played.actors[0], pose]]))
    expect(frame.length).toBeGreaterThan(0);
  fresh.pose(fresh.actors[0], pose);
  const [after, expected] = [await decoded(await played.shoot()), await decoded(await fresh.shoot())];

  const beyondNoise = ({ data }) =>
    data.filter((level, at) => Math.abs(level - expected.data[at]) > 30).length;
  expect(beyondNoise(before)).toBeGreaterThan(100);
  expect(beyondNoise(after)).toBeLessThan(5);
});

describe('marking what the camera said', () => {
  const move = { name: 'Doc', at: { x: 10, y: 10 }, heading: 0, inView: 1 };
  const to = (id, x) => ({ id, to: { x, y: 10 } });
  const question = { doubts: [{ guesses: [to('Doc', 10)] }] };

  it.each([
    ['a near report', [move], [{ moved: [to('Doc', 10.4)] }], ['right']],
    ['a far report', [move], [{ moved: [to('Doc', 10.6)] }], ['wrong']],
    [
      'a wrong report that is then put right',
      [move],
      [{ moved: [to('Doc', 5)] }, { moved: [to('Doc', 10)] }],
      ['wrong'],
    ],
    ['silence', [move], [], ['missed']],
    ['the wrong figure', [move], [{ moved: [to('Sal', 10)] }], ['missed', 'false']],
    ['a question', [move], [question], ['asked']],
    ['a question when nothing moved', [], [question], ['needless']],
    ['losing a figure in plain view', [move], [{ gone: ['Doc'] }], ['wrong']],
    ['losing a hidden figure', [{ ...move, inView: 0.2 }], [{ gone: ['Doc'] }], ['right']],
    ['a figure laid down', [{ ...move, isLaidDown: true }], [{ laidDown: ['Doc'] }], ['right']],
    [
      'a figure laid down, taken for a move',
      [{ ...move, isLaidDown: true }],
      [{ moved: [to('Doc', 10)] }],
      ['missed'],
    ],
  ])('%s', (_, changes, said, verdicts) => {
    const sightings = said.map((sighting) => ({
      moved: [],
      gone: [],
      laidDown: [],
      doubts: [],
      ...sighting,
    }));
    expect(marked(changes, sightings).map(({ verdict }) => verdict)).toEqual(verdicts);
  });
});
