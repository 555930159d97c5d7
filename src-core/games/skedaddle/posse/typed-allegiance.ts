import { type Cell, readChoice } from '../../../reading/cells';
import type { Allegiance } from '../state/character';

export function readAllegiance(cell: Cell): Allegiance {
  return readChoice(cell, {
    lawman: ['Lawman', 'Lawmen', 'Law'],
    outlaw: ['Outlaw', 'Outlaws'],
    neutral: ['Neutral', 'Neutrals'],
  });
}
