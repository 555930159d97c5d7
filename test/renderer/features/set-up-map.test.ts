import { describe, expect, it } from 'vitest';
import { distanceBetween } from '../../../src-core/geometry/point';
import { openGround, shippedLayouts } from '../../../src-core/games/skedaddle/rules/ready-town';
import { makePiece } from '../../../src-core/table/terrain-kinds';
import { dimensionsOf } from '../../../src-renderer/features/scenarios/print/set-up-map/dimensions';
import { entriesOf } from '../../../src-renderer/features/scenarios/print/set-up-map/entries';
import { setUpPage } from '../../../src-renderer/features/scenarios/print/set-up-map/set-up-page';
import { scene } from '../../core/games/skedaddle/scene';

const at = (x, y, fields) => makePiece({ id: `${x},${y}`, centre: { x, y }, ...fields });
const BANK = at(10, 8, { kind: 'building', name: 'Bank', number: 2, widthInches: 6, depthInches: 4 });

function battleOn(terrain, layout = { ...openGround(48, 36), terrain }) {
  return scene({ Sheriff: [4, 4] }, { Thug: [30, 4] }, { layout }).battle;
}

const gapsOf = (piece) => {
  const [{ across, down }] = entriesOf(battleOn([piece]));
  return [across, down].map(({ edge, inches }) => `${inches.toFixed(2)} ${edge}`);
};

const pageOf = (battle, options = {}) =>
  setUpPage(battle, { paper: 'a4', units: 'inches', showsZones: true, ...options }).body.markup;
const wordsOf = (page) => page.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');

describe('distances', () => {
  it('run from the nearer edges to the nearest sides', () => {
    expect(gapsOf(BANK)).toEqual(['7.00 west', '6.00 north']);
    expect(gapsOf({ ...BANK, centre: { x: 40, y: 30 } })).toEqual(['5.00 east', '4.00 south']);
  });

  it('reach the nearest corner of a turned piece, and the rim of a round one', () => {
    const square = { widthInches: 2, depthInches: 2, rotationDegrees: 45 };
    expect(gapsOf(at(10, 8, { kind: 'crate', ...square }))).toEqual(['8.59 west', '6.59 north']);
    expect(gapsOf(at(10, 8, { kind: 'barrel', ...square }))).toEqual(['9.00 west', '7.00 north']);
  });

  it('are negative for an overhang, and a piece wholly off the table is left out', () => {
    expect(gapsOf({ ...BANK, centre: { x: 2, y: 8 } })).toEqual(['-1.00 west', '6.00 north']);
    expect(entriesOf(battleOn([{ ...BANK, centre: { x: 60, y: 8 } }]))).toEqual([]);
  });

  it('are drawn to a building past whatever stands in the way', () => {
    const battle = battleOn([BANK, at(4, 8, { kind: 'crate' })]);
    const [across, down] = dimensionsOf(battle.table, entriesOf(battle));
    expect([across[0].x, distanceBetween(...across)]).toEqual([0, 7]);
    expect(Math.abs(across[0].y - 8)).toBeGreaterThan(0.55);
    expect(down).toEqual([
      { x: 10, y: 0 },
      { x: 10, y: 6 },
    ]);
  });
});

it('keys numbered buildings first, and the rest with letters that are not like digits', () => {
  const barrels = Array.from({ length: 26 }, (_, index) => at(index + 2, 20, { kind: 'barrel' }));
  const keys = entriesOf(battleOn([...barrels, BANK])).map(({ key }) => key);
  expect(keys.join(' ')).toBe('2 A B C D E F G H J K L M N P Q R S T U V W X Y Z AA AB');
});

describe('the page', () => {
  it('lists sizes, distances and turns in either unit', () => {
    const battle = battleOn([{ ...BANK, rotationDegrees: 270 }]);
    expect(wordsOf(pageOf(battle))).toContain('2 Bank 6 × 4 × 3 8 W 5 N -90°');
    const metric = wordsOf(pageOf(battle, { units: 'centimetres' }));
    expect(metric).toContain('2 Bank 15.2 × 10.2 × 7.6 20.3 W 12.7 N -90°');
    expect(metric).toContain('121.9 cm × 91.4 cm · squares of 10 cm');
    expect(metric).not.toContain('″');
  });

  it('shows the deployment zones unless asked not to', () => {
    const battle = battleOn([BANK]);
    expect(wordsOf(pageOf(battle))).toContain('within 6″ of the east edge');
    expect(pageOf(battle).match(/class="zone /g)).toHaveLength(2);
    expect(pageOf(battle, { showsZones: false })).not.toMatch(/class="zone |east edge/);
  });

  it('is the same whichever edge the raiders will come by', () => {
    const battle = battleOn([BANK]);
    const [defenders, raiders] = battle.sides;
    const from = (edge) =>
      pageOf({
        ...battle,
        deployment: { kind: 'raiders', sideId: raiders.id },
        sides: [defenders, { ...raiders, edge }],
      });
    expect(from('north')).toBe(from('south'));
    expect(from('north')).toContain('a secret edge');
  });

  it('keeps names as text', () => {
    const page = pageOf({ ...battleOn([{ ...BANK, name: '<b>Bo' }]), title: '</title><i>' });
    expect(page).toContain('&lt;b&gt;Bo');
    expect(page).not.toMatch(/<b>Bo|<\/title><i>/);
  });

  it.each(shippedLayouts())('finds room for every key of $name', ({ table }) => {
    for (const paper of ['a4', 'letter'])
      expect(pageOf(battleOn([], table), { paper })).not.toMatch(/Keys with no room|NaN[ "]/);
  });

  it('lists every piece of a crowded table, and says that keys are missing', () => {
    const heap = Array.from({ length: 100 }, (_, index) => at(20 + index / 100, 20, { kind: 'barrel' }));
    const words = wordsOf(pageOf(battleOn(heap)));
    expect(words.match(/Barrel/g)).toHaveLength(100);
    expect(words).toContain('Keys with no room on the map');
  });
});
