import { sideColours } from '../../../src-core/games/skedaddle/turn/setup';
import {
  type Allegiance,
  ALLEGIANCE_NAMES,
  ALLEGIANCES,
} from '../../../src-core/games/skedaddle/state/character';

export const ALLEGIANCE_OPTIONS = ALLEGIANCES.map(
  (allegiance) => [allegiance, ALLEGIANCE_NAMES[allegiance]] as const,
);

/** The colour that such a side usually has on the table. */
export function allegianceColour(allegiance: Allegiance): string {
  return `var(--side-${sideColours([allegiance])[0]})`;
}
