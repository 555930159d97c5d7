import { createSubscriber } from 'svelte/reactivity';
import { dial } from '../../../src-core/phones/dial';
import { pictureLink, TURNED_AWAY } from '../../../src-core/phones/links';
import type { PhoneClient } from '../../../src-core/phones/phone-client';
import { newToken } from '../../../src-core/phones/tokens';
import { toDataUrl } from '../../services/data-url';
import { takePicturesFrom } from '../../services/picture-source';
import { preference, rememberPreference } from '../../ui/preferences';

/** The same client, with everything that is read from it reactive. */
function reactive(client: PhoneClient): PhoneClient {
  const subscribe = createSubscriber((update) => client.listen(update));
  return new Proxy(client, {
    get(target, key): unknown {
      const value: unknown = Reflect.get(target, key);
      if (typeof value === 'function') return value.bind(target);
      subscribe();
      return value;
    },
  });
}

/** The laptop knows a phone by it, so a reload comes back to the seat. */
function seatToken(): string {
  const token = preference('seat-token') ?? newToken();
  rememberPreference('seat-token', token);
  return token;
}

async function fetchPicture(name: string, linkToken: string): Promise<string | null> {
  const response = await fetch(pictureLink(name, linkToken));
  return response.ok ? toDataUrl(await response.blob()) : null;
}

/** The page's call to the laptop that served it. */
export class Connection {
  readonly phone: PhoneClient;
  /** Why the laptop hung up, until it lets this page in again. */
  turnedAway = $state<string>();

  constructor(linkToken: string) {
    const { client, wake, onClose } = dial(`ws://${location.host}/socket?token=${linkToken}`, seatToken());
    this.phone = reactive(client);
    onClose((code) => {
      this.turnedAway = Object.values(TURNED_AWAY).find((why) => why.code === code)?.words ?? this.turnedAway;
    });
    client.listen(() => {
      if (client.status !== 'connecting' && client.status !== 'reconnecting') this.turnedAway = undefined;
    });
    document.addEventListener('visibilitychange', () => document.hidden || wake());
    window.addEventListener('online', wake);
    window.addEventListener('pageshow', ({ persisted }) => persisted && wake());
    takePicturesFrom({ folder: () => '', read: (name) => fetchPicture(name, linkToken) });
  }
}
