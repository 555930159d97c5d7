import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { inspectFile } from '../../../src-core/formats/inspect';
import { readVttMap } from '../../../src-core/formats/universal-vtt';
import { withWindowsAsDoors } from '../../../src-core/formats/universal-vtt-openings';
import { tableFromVtt } from '../../../src-core/formats/universal-vtt-table';
import { outlineOf, wallSpans } from '../../../src-core/table/terrain';
import { jpegHeader } from '../reading/picture-headers';
import { cabin, line, PNG_BASE64 } from './vtt-fixture';

const bytesOf = (changes) => strToU8(JSON.stringify({ ...cabin, ...changes }));
const check = (changes = {}, options = {}) => inspectFile('cabin.dd2vtt', bytesOf(changes), options);
const terrain = (changes = {}, cellInches = 1) =>
  tableFromVtt(readVttMap('cabin.uvtt', bytesOf(changes)), cellInches).terrain;
const spots = (points) => points.map(({ x, y }) => [+x.toFixed(6) + 0, +y.toFixed(6) + 0]);
const wallsOnly = (...walls) => ({
  resolution: { map_size: { x: 10, y: 10 } },
  line_of_sight: walls,
  objects_line_of_sight: [],
  portals: [],
});

describe('a Universal VTT map', () => {
  it('is measured from its origin, at an inch a cell unless told otherwise', async () => {
    expect(await check()).toMatchObject({
      kind: 'map',
      widthInches: 16,
      heightInches: 8,
      doors: 2,
      wallBounds: { minX: 2, minY: 1, maxX: 9, maxY: 6 },
      picture: { format: 'PNG', widthPixels: 8, heightPixels: 4 },
      notes: [],
    });
    expect(await check({}, { cellInches: 1.1 })).toMatchObject({
      widthInches: 17.6,
      wallBounds: { minX: 2.2, minY: 1.1, maxX: 9.9, maxY: 6.6 },
    });
  });

  it('becomes walls, solid objects, and doors that fill their gaps', () => {
    const [north, , object, shut, open] = terrain({}, 2);
    expect(spots(outlineOf(north)).join(' ')).toBe('4,6 4,2 18,2 18,10');
    expect(spots(outlineOf(object)).join(' ')).toBe('24,4 28,4 26,8');
    expect(object).toMatchObject({ sight: 'blocks', movement: 'impassable', traced: true });
    const spans = [shut, open].flatMap((door) => wallSpans(door));
    expect(spans.map(({ segment, opening }) => [spots(segment).join(' '), opening.open])).toEqual([
      ['4,6 4,8', false],
      ['18,10 16,12', true],
    ]);
  });

  it.each([0.2, '0.3', 1, '1.0', undefined])('is read with the format %j', async (format) => {
    expect(await check({ format })).toEqual(await check());
  });

  it('is known by its content, and read with a byte order mark', async () => {
    expect(await inspectFile('cabin.json', strToU8(`\ufeff${JSON.stringify(cabin)}`))).toEqual(await check());
  });

  it('needs nothing but a size', async () => {
    const bare = strToU8('{"resolution":{"map_size":{"x":3,"y":"2"}},"line_of_sight":[],"portals":null}');
    expect(await inspectFile('a.DF2VTT', bare)).toMatchObject({
      heightInches: 2,
      doors: 0,
      wallBounds: null,
    });
  });

  it('takes a missing size from the picture, or else from what is drawn', async () => {
    const resolution = { ...cabin.resolution, map_size: undefined };
    expect(await check({ resolution })).toMatchObject({ widthInches: 16, heightInches: 8 });
    expect(await check({ resolution, image: null })).toMatchObject({ widthInches: 14, heightInches: 6 });
  });

  it('is cut at its edge, where a wall may lie', async () => {
    const changes = wallsOnly(
      line([-5, 2], [4, 2], [4, 14], [6, 14], [6, 8]),
      line([20, 0], [20, 9]),
      line([0, 10], [3, 10]),
    );
    expect(terrain(changes).map((piece) => spots(outlineOf(piece)).join(' '))).toEqual([
      '0,2 4,2 4,10',
      '6,10 6,8',
      '0,10 3,10',
    ]);
    expect((await check(changes)).wallBounds).toEqual({ minX: -5, minY: 0, maxX: 20, maxY: 14 });
    expect((await check(changes)).notes).toEqual([expect.stringContaining('cut off')]);
  });

  it('splits a wall that is too long for one piece, leaving no gap', () => {
    const wall = Array.from({ length: 2500 }, (_, index) => ({ x: index / 250, y: index % 2 }));
    const [first, second] = terrain(wallsOnly(wall)).map((piece) => spots(outlineOf(piece)));
    expect([first.length, second.length]).toEqual([2000, 501]);
    expect(second[0]).toEqual(first.at(-1));
  });

  it.each([
    ['maps/cabin.png', 'never opened'],
    ['C:\\Maps\\cabin', 'never opened'],
    ['not base64!', 'damaged'],
    [PNG_BASE64.slice(0, 64), 'cut short'],
    [jpegHeader(1).toString('base64'), 'cut short'],
    ['UklGRv8AAABXRUJQVlA4WAoAAAAAAAAAHwAADwAA', 'cut short'],
    ['AAAA', 'cannot be read as a picture'],
  ])('keeps its walls where the image is %j', async (image, cause) => {
    expect(await check({ image })).toMatchObject({
      doors: 2,
      picture: null,
      notes: [expect.stringContaining(cause)],
    });
    expect(terrain({ image })[0].traced).toBe(false);
  });

  it('keeps its walls where the file stops in the picture', async () => {
    const report = await inspectFile('a.uvtt', bytesOf({}).subarray(0, -30));
    expect(report).toMatchObject({ walls: 2, doors: 2, picture: null });
    expect(report.notes).toEqual([expect.stringContaining('The file is cut short')]);
  });

  it('is refused with the cause', async () => {
    await expect(check({ resolution: undefined })).rejects.toThrow('not a Universal VTT map');
    await expect(check({ portals: [{ bounds: line([1, 1]) }] })).rejects.toThrow('portals[0].bounds');
    await expect(check({ line_of_sight: [[{ x: 'far', y: 1 }]] })).rejects.toThrow('line_of_sight[0][0].x');
    await expect(inspectFile('a.uvtt', bytesOf({}).subarray(0, 90))).rejects.toThrow('not valid JSON');
    await expect(check({}, { cellInches: 20 })).rejects.toThrow('choose 15″ a cell or less');
    await expect(check(wallsOnly(...Array(5001).fill(line([1, 1], [2, 2]))))).rejects.toThrow(
      'limit of 5000',
    );
  });
});

describe('a map’s portals', () => {
  const shut = (...ends) => ({ bounds: line(...ends), closed: true });
  const clear = (...ends) => ({ bounds: line(...ends), closed: false });
  const among = (...portals) => ({ ...wallsOnly(), portals });
  const openings = (pieces) =>
    pieces.flatMap((piece) =>
      wallSpans(piece).map(
        ({ segment, opening }) =>
          `${piece.name}: ${opening.open ? 'open' : 'shut'} ${opening.kind} ${spots(segment).sort().join(' ')}`,
      ),
    );

  it('are windows where they are not closed, unless the player says that they are doors', () => {
    const map = readVttMap('a.uvtt', bytesOf(among(clear([1, 1], [2, 1]), shut([4, 1], [5, 1]))));
    const door = 'Door: shut door 4,1 5,1';
    expect(openings(tableFromVtt(map, 1).terrain)).toEqual(['Window: open window 1,1 2,1', door]);
    const doorsOnly = { ...map, openings: withWindowsAsDoors(map.openings) };
    expect(openings(tableFromVtt(doorsOnly, 1).terrain)).toEqual(['Door: open door 1,1 2,1', door]);
  });

  it.each([
    ['a frame on a door', [shut([5, 2], [6, 2]), clear([5, 2], [6, 2])], '5,2 6,2'],
    ['a door in a frame, end for end', [clear([6, 3], [5, 2]), shut([5, 2], [6, 3])], '5,2 6,3'],
    ['a wider frame, a little aside', [shut([5, 2.1], [6, 2.1]), clear([4.8, 2], [6.2, 2])], '4.8,2 6.2,2'],
    ['a frame a little along', [shut([2, 5], [2, 6]), clear([2, 5.2], [2, 6.2])], '2,5 2,6.2'],
    ['two leaves in a frame', [shut([5, 2], [6, 2]), shut([6, 2], [7, 2]), clear([5, 2], [7, 2])], '5,2 7,2'],
  ])('make one shut door of %s', (_case, portals, ends) => {
    expect(openings(terrain(among(...portals)))).toEqual([`Door: shut door ${ends}`]);
  });

  it.each([
    ['side by side', shut([6, 2], [7, 2])],
    ['across a passage', shut([5, 2.5], [6, 2.5])],
    ['at a corner', shut([5, 2], [5, 3])],
  ])('stay apart when they are %s', (_case, other) => {
    expect(terrain(among(shut([5, 2], [6, 2]), other))).toHaveLength(2);
  });

  it('are counted as they are on the table, beside the file’s own counts', async () => {
    const report = await check({
      ...wallsOnly(line([1, 1], [30, 1]), line([20, 0], [20, 9])),
      objects_line_of_sight: [line([22, 2], [24, 2], [23, 4])],
      portals: [
        shut([5, 2], [6, 2]),
        clear([5, 2], [6, 2]),
        clear([9.5, 4], [10.5, 4]),
        shut([20, 2], [21, 2]),
        clear([-3, 2], [-2, 2]),
      ],
    });
    expect(report).toMatchObject({ walls: 2, objects: 1, doors: 5, openDoors: 3 });
    expect(report.onTable).toEqual({ walls: 1, objects: 0, doors: 1, windows: 1 });
    expect(report.summary).toContain('with 1 wall, 0 objects, 1 door, 1 window and a picture');
  });
});

describe('a picture', () => {
  const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');

  it('is measured as it is seen', async () => {
    expect((await inspectFile('a.PNG', Buffer.from(PNG_BASE64, 'base64'))).summary).toBe(
      'a PNG picture, 8 by 4 pixels',
    );
    const webp = hex('52494646 16000000 57454250 56503858 0a000000 00000000 1f0000 0f0000');
    expect(await inspectFile('a.webp', webp)).toMatchObject({
      format: 'WebP',
      widthPixels: 32,
      heightPixels: 16,
    });
    // Stored 64 wide and 48 high, with EXIF orientation 6: a quarter turn.
    const exif = 'ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 00060000 00000000';
    const jpeg = hex(`ffd8 ${exif} ffc0000b 08 0030 0040 01011100 ffd9`);
    expect(await inspectFile('a.jpg', jpeg)).toMatchObject({
      format: 'JPEG',
      widthPixels: 48,
      heightPixels: 64,
    });
  });

  it('is refused with what to save instead', async () => {
    await expect(inspectFile('a.jpg', strToU8('Name,Type'))).rejects.toThrow(
      'Save it as a JPEG, PNG or WebP',
    );
  });
});
