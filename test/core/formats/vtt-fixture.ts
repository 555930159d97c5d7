/** An 8 by 4 PNG, all of one colour. */
export const PNG_BASE64 =
  'iVBORw0KGgoAAAANSUhEUgAAAAgAAAAECAIAAAA8r+mnAAAAEUlEQVR4nGNQmOCAFTFQTwIA2K8eAStYkE4AAAAASUVORK5CYII=';

export const line = (...spots: [x: number, y: number][]) => spots.map(([x, y]) => ({ x, y }));

/**
 * A 16 by 8 crop that starts at cell (10, 20). From its corner: a cabin from (2, 1) to (9, 6), with a shut door
 * in its west wall from y 3 to 4, an open door across its south-east corner, and a triangle outside.
 */
export const cabin = {
  format: 0.3,
  resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 16, y: 8 }, pixels_per_grid: 0.5 },
  line_of_sight: [line([12, 23], [12, 21], [19, 21], [19, 25]), line([18, 26], [12, 26], [12, 24])],
  objects_line_of_sight: [line([22, 22], [24, 22], [23, 24])],
  portals: [{ bounds: line([12, 23], [12, 24]) }, { bounds: line([19, 25], [18, 26]), closed: false }],
  lights: [],
  image: PNG_BASE64,
};
