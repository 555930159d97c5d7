import { formatInches } from '../../src-core/geometry/inches';
import { nameOf } from '../../src-core/skedaddle/pieces';
import { hoverLink } from './hover-distance';
import type { Scene } from './scene';

/** The measurement under the pointer, in words for a screen reader. */
export function liveReading(scene: Scene): string {
  const { drag, aim, ruler } = scene.live;
  const trial = drag ?? aim;
  if (trial) return trial.reading.allowed ? trial.reading.label : `${trial.reading.label}, not allowed`;
  if (ruler) return formatInches(ruler.inches);
  const link = hoverLink(scene);
  return link
    ? `${nameOf(scene.battle, link.toId)} is ${link.label} from ${nameOf(scene.battle, link.fromId)}`
    : '';
}
