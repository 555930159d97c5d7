import { untrack } from 'svelte';
import type { Point } from '../../../src-core/geometry/point';
import { type DisplaySettings, displaySettingsSchema } from '../../../src-core/formats/display-settings';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import { isStanding } from '../../../src-core/games/skedaddle/state/pieces';
import { app } from '../../services/app-state.svelte';
import { host } from '../../services/host';
import { openTimeline } from '../../services/open-timeline';
import { pictureUrl } from '../../services/picture-source';
import type { TableSize } from '../../table/viewport';
import { actorIn } from '../battle/actor.svelte';
import { feedBattle, feedLivePicture, feedPointing } from './battle-feed.svelte';
import { type DisplayWindow, openDisplayWindow } from './display-window';
import type { FromDisplay, ScreenReport, ToDisplay, View } from './messages';
import { isWellInView, screenName, viewCentre } from './real-size';

/** The laptop's end of the table display. Nothing here runs while the display is closed. */
class DisplayLink {
  settings = $state.raw(displaySettingsSchema.parse({}));
  screen = $state.raw<ScreenReport | null>(null);
  /** Device pixels to an inch, as tried while calibrating. */
  trialDensity = $state<number | null>(null);
  private window = $state.raw<DisplayWindow | null>(null);
  private saved = this.settings;
  private isSaving = false;

  get isOpen(): boolean {
    return this.window !== null;
  }

  /** Device pixels to an inch, if this screen has been calibrated. */
  get density(): number | null {
    return (this.screen && this.settings.calibrations[screenName(this.screen.resolution)]) ?? null;
  }

  /** The part of the table that shows at real size, or null while the whole is fitted. */
  get realView(): (TableSize & { centre: Point; pixelsPerInch: number }) | null {
    const { screen, density, settings } = this;
    const table = openTimeline(skedaddle)?.state.table;
    if (!screen || !density || !table || settings.scale !== 'real') return null;
    const pixelsPerInch = density / screen.pixelRatio;
    const size = {
      widthInches: screen.room.width / pixelsPerInch,
      heightInches: screen.room.height / pixelsPerInch,
    };
    return { ...size, pixelsPerInch, centre: viewCentre(table, size, settings.centre) };
  }

  async open(): Promise<void> {
    if (this.window) return;
    const channel = new BroadcastChannel(crypto.randomUUID());
    let stopFeeding = (): void => {};
    try {
      this.window = openDisplayWindow(channel.name);
      const loading = host.readDisplaySettings({}).then((read) => (this.settings = this.saved = read));
      const send = (message: ToDisplay): void => void (this.window && channel.postMessage(message));
      channel.onmessage = async ({ data }: MessageEvent<FromDisplay>) => {
        await loading;
        if (!this.window) return;
        if (data.type === 'screen') this.screen = data.screen;
        else if (data.type === 'want-picture')
          send({ ...data, type: 'picture', url: await pictureUrl(data.name) });
        else {
          stopFeeding();
          stopFeeding = $effect.root(() => this.feed(send));
        }
      };
      await this.window.closed;
    } finally {
      stopFeeding();
      channel.close();
      this.window = this.screen = this.trialDensity = null;
    }
  }

  close(): void {
    this.window?.close();
  }

  change(changes: Partial<DisplaySettings>): void {
    this.settings = { ...this.settings, ...changes };
    if (!this.isSaving) void app.reporting('The display’s settings could not be saved', () => this.save());
  }

  keepCalibration(): void {
    if (!this.screen || this.trialDensity === null) return;
    const calibrations = {
      ...this.settings.calibrations,
      [screenName(this.screen.resolution)]: this.trialDensity,
    };
    this.change({ calibrations, scale: 'real' });
    this.trialDensity = null;
  }

  private get view(): View {
    const { realView, trialDensity, screen } = this;
    return {
      showsCard: this.settings.showsCard,
      followsAction: this.settings.followsAction,
      realSize: realView && { pixelsPerInch: realView.pixelsPerInch, centre: realView.centre },
      patternPixelsPerInch: trialDensity && screen && trialDensity / screen.pixelRatio,
    };
  }

  /** One write at a time, so that a drag's last position is the one kept. */
  private async save(): Promise<void> {
    this.isSaving = true;
    try {
      while (this.saved !== this.settings) await host.saveDisplaySettings((this.saved = this.settings));
    } finally {
      this.isSaving = false;
    }
  }

  private feed(send: (message: ToDisplay) => void): void {
    // Compared as text, because a new view repaints the scenery and most steps leave it alone.
    const viewText = $derived(JSON.stringify(this.view));
    $effect(() => send({ type: 'view', view: JSON.parse(viewText) as View }));
    feedBattle(send);
    feedPointing(send);
    feedLivePicture(send);
    const followsAction = $derived(this.settings.followsAction);
    $effect(() => {
      const battle = openTimeline(skedaddle)?.state;
      const figure = followsAction && battle && actorIn(battle);
      if (figure && isStanding(figure)) untrack(() => this.bringIntoView(figure.position));
    });
  }

  private bringIntoView(spot: Point): void {
    const view = this.realView;
    if (view && !isWellInView(view, view.centre, spot)) this.change({ centre: spot });
  }
}

export const displayLink = new DisplayLink();
