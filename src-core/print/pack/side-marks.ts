import type { Battle, Side } from '../../games/skedaddle/state/battle-state';
import { html, type Html } from '../pages/html';

/** A shape for each side, so that they can be told apart in black and white. */
const SHAPES = [
  'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z',
  'M3 3h18v18H3z',
  'M12 2l11 19H1z',
  'M1 3l11 7 11-7v18l-11-7-11 7z',
  'M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z',
  'M12 1l3 8h8.5l-6.8 5.3L19.2 23 12 17.8 4.8 23l2.5-8.7L.5 9H9z',
];

export const SIDE_INKS: Record<Side['colour'], string> = {
  blue: '#2f62a8',
  red: '#b5402f',
  green: '#3a7338',
  purple: '#74489c',
  orange: '#b8620f',
  teal: '#17787a',
};

export function sideMark({ sides }: Battle, side: Side): Html {
  return html`<svg class="side-mark" viewBox="0 0 24 24" fill="${SIDE_INKS[side.colour]}" aria-hidden="true">
    <path d="${SHAPES[sides.indexOf(side)]}" />
  </svg>`;
}

export function markedName(battle: Battle, side: Side): Html {
  return html`${sideMark(battle, side)} <bdi>${side.name}</bdi>`;
}

export const SIDE_MARK_CSS = `
.side-mark { width: 1.05em; height: 1.05em; vertical-align: -0.17em; }`;
