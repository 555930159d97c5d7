import { expect, test } from 'vitest';
import { doorsNearestTo } from '../../../../../src-core/games/skedaddle/by-hand/doors';
import { openGround } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { makePiece } from '../../../../../src-core/table/terrain-kinds';
import { titleOfOpening } from '../../../../../src-core/table/terrain-naming';
import { scene } from '../scene';

const centre = { x: 20, y: 20 };
const openings = [{ kind: 'door', edge: 0, share: 0.5, widthInches: 6, open: false }] as const;
const tableWith = (piece) => ({
  ...openGround(48, 48),
  terrain: [makePiece({ id: 'one', centre, openings, ...piece })],
});

test.each([
  [{ kind: 'wall-line', name: 'Door' }, 'Open the door'],
  [{ kind: 'wall-line', name: 'Cellar door' }, 'Open the cellar door'],
  [{ kind: 'wall-line' }, 'Open the door of the Wall'],
  [{ kind: 'building', name: 'Saloon', number: 1 }, 'Open the door of the Saloon'],
  [{ kind: 'building', number: 3 }, 'Open the door of Building 3'],
])('the door of %o is “%s”', (piece, label) => {
  expect(doorsNearestTo(tableWith(piece), centre)[0].label).toBe(label);
});

test('a door that is a piece of its own is named once when it blocks a shot or a move', () => {
  const layout = tableWith({ kind: 'wall-line', name: 'Door' });
  const game = scene({ Deputy: [20, 18] }, { Thug: [20, 26] }, { layout }).draw('Deputy');
  expect(game.whyNot('Deputy', { type: 'shoot', slot: 0, target: 'Thug' })).toMatch(
    /blocked by the shut door\.$/,
  );
  expect(game.act('Deputy', { type: 'move', waypoints: [{ x: 20, y: 22 }] }).log.join(' ')).toMatch(
    /a shut door\./,
  );
});

test('the terrain editor names it once too', () => {
  const title = (name) => titleOfOpening(tableWith({ kind: 'wall-line', name }).terrain[0], openings[0]);
  expect([title('Door'), title('Wall')]).toEqual(['Door', 'a door of Wall']);
});
