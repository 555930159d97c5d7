import { nameOf } from '../../../src-core/games/skedaddle/state/pieces';
import { showDistance } from '../../ui/units.svelte';
import { hoverLink } from './hover-distance';
import type { Scene } from './scene';

/** The measurement under the pointer, in words for a screen reader. */
export function liveReading(scene: Scene): string {
  const { drag, aim, ruler, door } = scene.live;
  const trial = drag ?? aim;
  if (trial) {
    const { label, allowed, notes = [], warnings = [] } = trial.reading;
    return [allowed ? label : `${label}, not allowed`, ...notes, ...warnings].join('. ');
  }
  if (door) return door.label;
  if (ruler) return showDistance(ruler.inches);
  const link = hoverLink(scene);
  return link
    ? `${nameOf(scene.battle, link.toId)} is ${link.label} from ${nameOf(scene.battle, link.fromId)}`
    : '';
}
