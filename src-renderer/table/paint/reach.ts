import { toScreen } from '../viewport';
import { HALO, TONE_COLOURS } from './lines';
import { type Pen, stroke } from './pen';
import type { Drawing } from '../drawing';

const TINT = 'rgb(40 170 175 / 0.17)';

/** The nearest ground is inside the rest, so it is tinted twice. Its edge is solid, and the others' dashed. */
export function paintReach({ canvas, viewport }: Pen, { reach = [] }: Drawing): void {
  reach.forEach((ground, index) => {
    canvas.beginPath();
    for (const outline of ground) {
      outline.forEach((spot, place) => {
        const { x, y } = toScreen(viewport, spot);
        if (place === 0) canvas.moveTo(x, y);
        else canvas.lineTo(x, y);
      });
    }
    canvas.fillStyle = TINT;
    canvas.fill('evenodd');
    stroke(canvas, HALO, 3.5);
    stroke(canvas, TONE_COLOURS.move, 1.6, index === 0 ? [] : [7, 5]);
  });
}
