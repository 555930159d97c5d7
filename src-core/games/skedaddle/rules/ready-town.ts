import { z } from 'zod';
import creekData from '../../../../rules-data/skedaddle/layouts/creek.json' with { type: 'json' };
import depotData from '../../../../rules-data/skedaddle/layouts/depot.json' with { type: 'json' };
import townData from '../../../../rules-data/skedaddle/town.json' with { type: 'json' };
import { parseFile } from '../../../reading/parse-file';
import { type Point, pointSchema } from '../../../geometry/point';
import { tableSchema } from '../../../table/table';
import { markSchema } from '../../../reading/rules-data';
import { makePiece, pieceOutlineSchema } from '../../../table/terrain-kinds';

export const layoutSchema = tableSchema.extend({
  name: z.string(),
  mark: markSchema,
  horses: z.array(pointSchema),
  snakes: z.array(pointSchema),
});

/** A table's size and terrain, and where its animals start. */
export type Layout = z.infer<typeof layoutSchema>;

const layoutFileSchema = layoutSchema.extend({
  terrain: z.array(pieceOutlineSchema.transform(makePiece)),
  backdrop: z.null().default(null),
});

export function loadReadyTown(): Layout {
  return parseFile('rules-data/skedaddle/town.json', layoutFileSchema, townData);
}

export interface ShippedLayout {
  id: string;
  name: string;
  table: Layout;
}

/** The ready town comes first. */
export function shippedLayouts(): ShippedLayout[] {
  const tables = {
    town: loadReadyTown(),
    depot: parseFile('rules-data/skedaddle/layouts/depot.json', layoutFileSchema, depotData),
    creek: parseFile('rules-data/skedaddle/layouts/creek.json', layoutFileSchema, creekData),
  };
  return Object.entries(tables).map(([id, table]) => ({ id, name: table.name, table }));
}

export function openGround(widthInches: number, heightInches: number): Layout {
  return {
    name: 'Open ground',
    mark: 'house',
    widthInches,
    heightInches,
    terrain: [],
    backdrop: null,
    horses: [],
    snakes: [],
  };
}

/** Centres a layout on a table of another size, at true scale, leaving off whatever falls outside. */
export function fitLayout(layout: Layout, widthInches: number, heightInches: number): Layout {
  const shift = ({ x, y }: Point): Point => ({
    x: x + (widthInches - layout.widthInches) / 2,
    y: y + (heightInches - layout.heightInches) / 2,
  });
  const fits = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x <= widthInches && y <= heightInches;
  return {
    ...layout,
    widthInches,
    heightInches,
    terrain: layout.terrain
      .map((piece) => ({ ...piece, centre: shift(piece.centre) }))
      .filter(({ centre }) => fits(centre)),
    horses: layout.horses.map(shift).filter(fits),
    snakes: layout.snakes.map(shift).filter(fits),
  };
}
