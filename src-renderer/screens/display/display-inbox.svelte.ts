import type { HistoryEntry } from '../../../src-core/engine/history';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import type { Announcement } from '../../features/battle/computer/announcement.svelte';
import type { FromDisplay, Pointing, ToDisplay, View } from '../../features/display/messages';
import { showLivePicture } from '../../services/live-picture';

/** The display's end of the link: all that it knows. */
export class DisplayInbox {
  battle = $state.raw<Battle | null>(null);
  actorId = $state<string | null>(null);
  askedIds = $state.raw<string[]>([]);
  announcement = $state.raw<Announcement | null>(null);
  lastRoll = $state.raw<HistoryEntry | null>(null);
  pointing = $state.raw<Pointing | null>(null);
  view = $state.raw<View>({
    showsCard: true,
    followsAction: false,
    realSize: null,
    patternPixelsPerInch: null,
  });
  private readonly channel: BroadcastChannel;
  private awaitedPictures: { name: string; resolve: (url: string | null) => void }[] = [];

  constructor(channelName: string) {
    this.channel = new BroadcastChannel(channelName);
    this.channel.onmessage = ({ data }: MessageEvent<ToDisplay>) => this.take(data);
    this.send({ type: 'hello' });
  }

  send(message: FromDisplay): void {
    this.channel.postMessage(message);
  }

  picture(name: string): Promise<string | null> {
    this.send({ type: 'want-picture', name });
    return new Promise((resolve) => this.awaitedPictures.push({ name, resolve }));
  }

  private take(message: ToDisplay): void {
    switch (message.type) {
      case 'battle': {
        const table = message.table ?? this.battle?.table;
        this.battle = table ? { ...message.battle, table } : null;
        this.lastRoll = message.lastRoll;
        return;
      }
      case 'no-battle':
        this.battle = this.lastRoll = null;
        return;
      case 'actor':
        this.actorId = message.figureId;
        return;
      case 'asked':
        this.askedIds = message.seatIds;
        return;
      case 'announcement':
        this.announcement = message.announcement;
        return;
      case 'pointing':
        this.pointing = message.pointing;
        return;
      case 'live-picture':
        return showLivePicture(message.picture);
      case 'view':
        this.view = message.view;
        return;
      case 'picture':
        for (const { name, resolve } of this.awaitedPictures) if (name === message.name) resolve(message.url);
        this.awaitedPictures = this.awaitedPictures.filter(({ name }) => name !== message.name);
    }
  }
}
