import type { KnownTable, Sighting } from '../../../src-core/camera/sighting';

/** `waiting` is for hands to leave, `lost` is for the corners, and `failed` is with no picture at all. */
export type CameraStatus = 'off' | 'starting' | 'watching' | 'waiting' | 'lost' | 'failed';

type SightingListener = (sighting: Sighting) => void;

/** Where the battle and the camera meet. It holds no camera code, so the battle screen can load it at launch. */
class CameraFeed {
  status = $state<CameraStatus>('off');
  /** While this is off the live picture still shows, but nothing is sighted. */
  following = $state(true);
  table = $state.raw<KnownTable>({ pieces: [] });
  private readonly listeners: SightingListener[] = [];

  /** Call it whenever the battle changes, for as long as the status is not `off`. */
  know(table: KnownTable): void {
    this.table = table;
  }

  /** Returns the way to stop listening. */
  onSighting(listener: SightingListener): () => void {
    this.listeners.push(listener);
    return () => void this.listeners.splice(this.listeners.indexOf(listener), 1);
  }

  announce(sighting: Sighting): void {
    for (const listener of [...this.listeners]) listener(sighting);
  }
}

export const cameraFeed = new CameraFeed();
