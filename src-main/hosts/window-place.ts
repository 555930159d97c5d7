import { readFileSync, writeFileSync } from 'node:fs';
import type { Rectangle } from 'electron';
import { overlapArea } from '../../src-core/geometry/box';
import { clamp } from '../../src-core/numbers';

export interface WindowPlace {
  bounds: Rectangle;
  maximized: boolean;
}

const USUAL_SIZE = { width: 1366, height: 800 };

/** Wholly on the monitor that has most of it or, where that one is gone, in the middle of the primary. */
export function fitOnMonitors(
  wanted: Rectangle | undefined,
  primary: Rectangle,
  all: Rectangle[],
): Rectangle {
  const [home] = wanted
    ? all
        .filter((area) => overlapArea(wanted, area) > 0)
        .sort((a, b) => overlapArea(wanted, b) - overlapArea(wanted, a))
    : [];
  const area = home ?? primary;
  const width = Math.min((wanted ?? USUAL_SIZE).width, area.width);
  const height = Math.min((wanted ?? USUAL_SIZE).height, area.height);
  const along = (axis: 'x' | 'y', spare: number): number =>
    area[axis] + (wanted && home ? clamp(wanted[axis] - area[axis], 0, spare) : Math.round(spare / 2));
  return { x: along('x', area.width - width), y: along('y', area.height - height), width, height };
}

/** Checked by hand, because the window would otherwise wait for Zod to load. */
export function readPlace(file: string): WindowPlace | null {
  try {
    const { bounds, maximized } = JSON.parse(readFileSync(file, 'utf8')) as WindowPlace;
    const { x, y, width, height } = bounds;
    const isSound = [x, y, width, height].every(Number.isInteger) && width > 0 && height > 0;
    return isSound ? { bounds, maximized: maximized === true } : null;
  } catch {
    return null;
  }
}

export function writePlace(file: string, place: WindowPlace): void {
  try {
    writeFileSync(file, JSON.stringify(place));
  } catch (error) {
    // A full disk must not stop the app from closing.
    console.error(`The window’s place was not saved: ${(error as Error).message}`);
  }
}
