import type { Point } from '../../src-core/geometry/point';

export interface WheelTurn {
  deltaX: number;
  deltaY: number;
  deltaMode: number;
  ctrlKey: boolean;
  timeStamp: number;
}

export type WheelIntent = { kind: 'pan'; byPixels: Point } | { kind: 'zoom'; factor: number };

const NOTCH_PIXELS = 50;
const MAC_NOTCH_PIXELS = 4.000244140625;
const NOTCH_ZOOM = 1.2;
const PINCH_ZOOM_PER_PIXEL = 0.01;
const SCROLL_PAUSE_MILLISECONDS = 200;

function looksLikeNotch({ deltaX, deltaY }: WheelTurn): boolean {
  if (deltaX !== 0 || deltaY === 0) return false;
  return Math.abs(deltaY) >= NOTCH_PIXELS || deltaY % MAC_NOTCH_PIXELS === 0;
}

/**
 * Browsers report a wheel and a trackpad alike. A wheel jumps by notches, while fingers start gently,
 * so a scroll that began as a pan stays one however fast it becomes.
 */
export function wheelReader(): (turn: WheelTurn) => WheelIntent {
  let lastPanTime = -Infinity;
  return (turn) => {
    const panning = !turn.ctrlKey && turn.timeStamp - lastPanTime < SCROLL_PAUSE_MILLISECONDS;
    if (turn.deltaMode !== 0 || (looksLikeNotch(turn) && !panning)) {
      return { kind: 'zoom', factor: NOTCH_ZOOM ** -Math.sign(turn.deltaY) };
    }
    if (turn.ctrlKey) return { kind: 'zoom', factor: Math.exp(-turn.deltaY * PINCH_ZOOM_PER_PIXEL) };
    lastPanTime = turn.timeStamp;
    return { kind: 'pan', byPixels: { x: -turn.deltaX, y: -turn.deltaY } };
  };
}
