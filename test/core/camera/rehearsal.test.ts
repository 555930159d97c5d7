import { expect, it } from 'vitest';
import { rehearse } from '../../../src-core/camera/rehearsal';
import { expectOneMove } from './flat-following';
import { flatCamera, RED, SETUP } from './flat-scene';

it('rehearses a whole move, on a copy of the frame', () => {
  const frame = flatCamera()({});
  const original = Buffer.from(frame.data);
  const pieces = [{ id: 'red', position: RED, baseInches: 1, heightInches: 0.1 }];
  expectOneMove([rehearse(SETUP, frame, { pieces })!], 'red', { x: RED.x + 3.5, y: RED.y });
  expect(original.equals(Buffer.from(frame.data))).toBe(true);
});

it('has nothing to rehearse on an empty table', () => {
  expect(rehearse(SETUP, flatCamera()({}), { pieces: [] })).toBeNull();
});
