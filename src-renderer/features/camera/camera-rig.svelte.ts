import { cameraModel } from '../../../src-core/camera/camera-model';
import { findBase } from '../../../src-core/camera/find-base';
import type { KnownPiece, KnownTable, Movement, Sighting } from '../../../src-core/camera/sighting';
import {
  type CameraCalibration,
  type CameraSettings,
  cameraSettingsSchema,
} from '../../../src-core/formats/camera-settings';
import type { Point } from '../../../src-core/geometry/point';
import { app } from '../../services/app-state.svelte';
import { host } from '../../services/host';
import { showLivePicture } from '../../services/live-picture';
import type { TableSize } from '../../table/viewport';
import { cameraFeed } from './camera-feed.svelte';
import type { FromWorker, ToWorker } from './camera-worker';
import { Capture, type Device, problemWith } from './capture';
import { HeldMoves } from './held-moves';

const UNPLUGGED = 'The camera was unplugged, or has stopped.';
const NOT_SET_UP = 'It does not know where the table is yet.';
const RESIZED = 'The table is no longer the size that it was set up for.';
const OTHER_FRAME = 'Its picture is no longer the size that it was set up for.';
const MOVED = 'It cannot find the table. Has it been moved, or covered?';

function announceMoves(moved: Movement[]): void {
  if (moved.length > 0) cameraFeed.announce({ moved, gone: [], laidDown: [], doubts: [] });
}

/** The camera, its worker and its settings, for as long as a battle has the camera on. */
export class CameraRig {
  settings = $state.raw(cameraSettingsSchema.parse({}));
  capture = $state.raw<Capture | null>(null);
  /** Why it is lost, or has failed. */
  problem = $state('');
  /** While the players arrange things the picture shows, but nothing is tracked. */
  isResting = false;
  private readonly held = new HeldMoves();
  private worker: Worker | null = null;
  private openings = 0;

  constructor(private readonly tableSize: () => TableSize) {}

  get isLost(): boolean {
    return cameraFeed.status === 'lost';
  }

  /** A lost camera's picture would lie askew under the tokens. */
  get isShowing(): boolean {
    return this.capture !== null && this.settings.showsPicture && !this.isLost;
  }

  /** Opens the remembered camera. */
  async start(): Promise<void> {
    const opening = ++this.openings;
    cameraFeed.status = 'starting';
    this.settings = await host.readCameraSettings({}).catch(() => this.settings);
    cameraFeed.following = this.settings.following;
    if (opening === this.openings) await this.open();
  }

  async open(device: Device | null = this.settings.device): Promise<void> {
    this.stop();
    const opening = this.openings;
    cameraFeed.status = 'starting';
    try {
      await window.desktop?.allowCamera();
      const capture = await Capture.open(device, () => opening === this.openings && this.fail(UNPLUGGED));
      if (opening !== this.openings) return capture.close();
      this.capture = capture;
      this.watch();
    } catch (error) {
      if (opening === this.openings) this.fail(problemWith(error as Error));
    }
  }

  stop(): void {
    this.openings++;
    this.stopWatching();
    this.capture?.close();
    this.capture = null;
    this.problem = '';
    cameraFeed.status = 'off';
  }

  /** Takes corners that the player has just placed. They are saved once the worker has given them a fingerprint. */
  calibrate(placed: Omit<CameraCalibration, 'fingerprint'>): void {
    const device = this.capture?.device ?? this.settings.device;
    this.settings = { ...this.settings, device, calibration: { ...placed, fingerprint: '' } };
    this.watch();
  }

  /** Starts the worker afresh, if the calibration fits this camera and this table. */
  watch(): void {
    const { capture } = this;
    const { calibration } = this.settings;
    if (!capture) return;
    this.stopWatching();
    if (!calibration) return this.lose(NOT_SET_UP);
    const [{ widthInches, heightInches }, { width, height }] = [this.tableSize(), capture.size];
    if (calibration.widthInches !== widthInches || calibration.heightInches !== heightInches)
      return this.lose(RESIZED);
    if (calibration.frame.width !== width || calibration.frame.height !== height)
      return this.lose(OTHER_FRAME);

    cameraFeed.status = 'starting';
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Vite finds a worker's script by this exact form.
    const worker = new Worker(new URL('./camera-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => this.fail('The camera’s pictures could not be worked on.');
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => worker === this.worker && this.hear(data);
    this.worker = worker;
    this.send({ type: 'start', calibration, table: cameraFeed.table });
  }

  know(table: KnownTable): void {
    this.held.know(table);
    this.send({ type: 'know', table });
  }

  /** Switched back on, it catches up with what it saw meanwhile. */
  setFollowing(following: boolean): void {
    this.change({ following });
    cameraFeed.following = following;
    if (following) announceMoves(this.held.takeAll());
  }

  /** Puts the token of a miniature that was clicked where that stands. `unseen` is meant if none was seen to stop there. */
  pointOut(spot: Point, unseen?: Pick<KnownPiece, 'id' | 'baseInches'>): void {
    const seen = this.held.takeNear(spot);
    if (seen.length > 0 || !unseen) announceMoves(seen);
    else announceMoves([{ id: unseen.id, to: this.baseUnder(spot, unseen.baseInches) }]);
  }

  setShowsPicture(showsPicture: boolean): void {
    this.change({ showsPicture });
    if (!showsPicture) showLivePicture(null);
  }

  /** Where a miniature stands, given any spot of it on the live picture. */
  baseUnder(spot: Point, baseInches: number): Point {
    const { capture, settings } = this;
    if (!capture || !settings.calibration) return spot;
    return findBase(capture.still(), cameraModel(settings.calibration, capture.size), spot, baseInches);
  }

  private hear(message: FromWorker): void {
    switch (message.type) {
      case 'want-frame':
        return this.sendFrame();
      case 'outlook': {
        const { state, sighting } = message.outlook;
        if (state === 'lost') return this.lose(MOVED);
        cameraFeed.status = state;
        return sighting && this.pass(sighting);
      }
      case 'calibration':
        return this.change({ calibration: message.calibration });
      case 'picture':
        return this.isShowing ? showLivePicture(message.picture) : message.picture.bitmap.close();
      case 'failure':
        return this.fail(message.problem);
    }
  }

  private sendFrame(): void {
    const frame = this.capture?.frame();
    if (!frame) return this.fail(UNPLUGGED);
    this.send({ type: 'frame', frame, tracks: !this.isResting, showsPicture: this.isShowing }, [frame]);
  }

  private pass(sighting: Sighting): void {
    if (cameraFeed.following) cameraFeed.announce(sighting);
    else this.held.add(sighting);
  }

  private send(message: ToWorker, transfer: Transferable[] = []): void {
    this.worker?.postMessage(message, transfer);
  }

  private change(changes: Partial<CameraSettings>): void {
    const settings = (this.settings = { ...this.settings, ...changes });
    void app.reporting('The camera’s settings could not be saved', () => host.saveCameraSettings(settings));
  }

  private lose(problem: string): void {
    this.problem = problem;
    cameraFeed.status = 'lost';
    showLivePicture(null);
  }

  private fail(problem: string): void {
    this.stop();
    this.problem = problem;
    cameraFeed.status = 'failed';
  }

  private stopWatching(): void {
    this.worker?.terminate();
    this.worker = null;
    this.held.takeAll();
    showLivePicture(null);
  }
}
