import { describe, expect, it, vi } from 'vitest';
import { nothingLive } from '../../../../src-renderer/features/battle-table/scene';
import { tokenAt, tokensOf } from '../../../../src-renderer/features/battle-table/tokens';
import { RulerTool } from '../../../../src-renderer/features/battle-table/ruler-tool';
import { SelectTool } from '../../../../src-renderer/features/battle-table/select-tool';
import type { ToolHost } from '../../../../src-renderer/features/battle-table/tool-host';
import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';

vi.mock('../../../../src-renderer/ui/units.svelte', () => ({ chosenUnits: () => 'inches' }));

const at = (x: number, y: number, shift = false) => ({
  spot: { x, y },
  pixel: { x: x * 20, y: y * 20 },
  shift,
  alt: false,
  touch: false,
  inchesPerPixel: 0.05,
  reachInches: 0.4,
});

/** Two figures on 1″ bases, whose centres are 5″ apart. */
function tableWith({ measureFromCentres = false } = {}) {
  const figureAt = (id: string, x: number, y: number) => ({
    id,
    name: id,
    position: { x, y },
    sideId: 'law',
    status: 'standing',
    baseInches: 1,
    horseId: null,
    weapons: [],
  });
  const battle = {
    table: { widthInches: 30, heightInches: 30 },
    rules: { settings: { measureFromCentres: { value: measureFromCentres } } },
    sides: [{ id: 'law', colour: 'blue' }],
    figures: [figureAt('sheriff', 10, 10), figureAt('deputy', 13, 14)],
    horses: [],
    snakes: [],
  } as unknown as Battle;
  const [live, ondrop, panBy] = [nothingLive(), vi.fn(), vi.fn()];
  const host = {
    props: { battle, marks: { aiming: null }, ondrop, readDrag: () => ({ label: '', allowed: true }) },
    scene: { live },
    panBy,
    showLive: (change) => Object.assign(live, change),
    rulerUnder: () => undefined,
    tokenUnder: ({ spot }, options) =>
      tokenAt(
        tokensOf(battle).filter(({ id }) => id !== options?.exceptId),
        spot,
        0.1,
      ),
  } as Pick<ToolHost, 'showLive' | 'tokenUnder'> as ToolHost;
  return { live, ondrop, panBy, ruler: new RulerTool(host), select: new SelectTool(host, false) };
}

describe('the ruler', () => {
  it.each([
    { measureFromCentres: false, inches: 4 },
    { measureFromCentres: true, inches: 5 },
  ])('snaps to two pieces and reads $inches″', ({ measureFromCentres, inches }) => {
    const { ruler, live } = tableWith({ measureFromCentres });
    const drag = ruler.beginDrag(at(10.2, 9.8));
    drag(at(13.3, 14)).drop();
    expect(live.ruler?.inches).toBeCloseTo(inches);
  });

  it('measures between two clicks, and does not snap with Shift', () => {
    const { ruler, live } = tableWith();
    ruler.click(at(10, 10, true));
    ruler.click(at(16, 18));
    ruler.hover(at(20, 20));
    expect(live.ruler?.inches).toBeCloseTo(10);
  });
});

describe('a bent ruler', () => {
  const press = (tool, ...keys) => keys.forEach((key) => tool.key({ key }));

  it('reads 7.0″ along legs of 3″ and 4″, and 5.0″ once the waypoint is taken back', () => {
    const { ruler, live } = tableWith();
    ruler.click(at(20, 20));
    ruler.hover(at(23, 20));
    press(ruler, 'w');
    ruler.hover(at(23, 24));
    expect(live.ruler.inches).toBeCloseTo(7);
    press(ruler, 'Backspace');
    expect(live.ruler.inches).toBeCloseTo(5);
  });

  it('leaves and meets bases at their edges', () => {
    const { ruler, live } = tableWith();
    ruler.click(at(10, 10));
    ruler.hover(at(13, 10));
    ruler.addWaypoint();
    ruler.click(at(13, 14));
    expect(live.ruler.inches).toBeCloseTo(2.5 + 3.5);
  });

  it('is laid with keys alone', () => {
    const { ruler, live } = tableWith();
    press(ruler, 'w', 'ArrowRight', 'ArrowRight', 'w', 'ArrowUp', 'Enter', 'ArrowUp');
    expect(live.ruler).toMatchObject({ corners: [{ x: 17, y: 15 }], to: { x: 17, y: 14 }, inches: 3 });
  });
});

describe('a drag', () => {
  it('keeps its waypoints and its choice of the roof', () => {
    const { select, ondrop } = tableWith();
    const drag = select.beginDrag(at(10, 10));
    for (const [y, key] of [
      [8, 'w'],
      [7, ' '],
      [6, 'Backspace'],
      [5, 'r'],
    ] as const) {
      drag(at(10, y));
      select.key({ key } as KeyboardEvent);
    }
    drag(at(12, 5)).drop();
    expect(ondrop.mock.lastCall[0]).toMatchObject({
      corners: [{ x: 10, y: 8 }],
      to: { x: 12, y: 5 },
      roof: true,
    });
  });

  it('drops once, moved by as much as the pointer, and names the piece beneath', () => {
    const { select, ondrop } = tableWith();
    const drag = select.beginDrag(at(10.25, 10));
    drag(at(11, 11));
    drag(at(13, 14)).drop();
    expect(ondrop.mock.calls).toEqual([
      [{ pieceId: 'sheriff', to: { x: 12.75, y: 14 }, ontoId: 'deputy', byHand: false, corners: [] }],
    ]);
  });

  it('is by hand with Shift, and stops at the table’s edge', () => {
    const { select, ondrop } = tableWith();
    const drag = select.beginDrag(at(10, 10));
    drag(at(-4, 12, true)).drop();
    expect(ondrop.mock.calls).toEqual([
      [{ pieceId: 'sheriff', to: { x: 0, y: 12 }, ontoId: null, byHand: true, corners: [] }],
    ]);
  });

  it('drops nothing once cancelled', () => {
    const { select, ondrop, live } = tableWith();
    const drag = select.beginDrag(at(10, 10));
    drag(at(11, 11));
    select.cancel();
    drag(at(12, 12)).drop();
    expect([live.drag, ondrop.mock.calls]).toEqual([null, []]);
  });

  it('pans when it starts on bare ground', () => {
    const { select, panBy } = tableWith();
    const drag = select.beginDrag(at(2, 2));
    drag(at(3, 4));
    expect(panBy).toHaveBeenCalledWith({ x: 20, y: 40 });
  });
});
