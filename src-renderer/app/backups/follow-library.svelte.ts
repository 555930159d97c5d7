import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { app } from '../../services/app-state.svelte';
import { backupWatch } from '../../services/backup-watch.svelte';
import { host } from '../../services/host';
import { navigation } from '../../services/navigation.svelte';
import { webAddress } from '../../services/web-address.svelte';

export async function saveAndBackUp(): Promise<void> {
  await Promise.all(app.sessions.map((session) => session.saveNow()));
  // Where the host cannot be reached, the next save says so.
  backupWatch.trouble = await host.backUpOpenGames({}).catch(() => undefined);
}

function isAllSaved(): boolean {
  return app.sessions.every(({ saveStatus }) => saveStatus.kind === 'saved');
}

/** Backs up whatever the player leaves and, in a browser, follows the host to its next launch. */
export function followLibrary(): void {
  let lastPlace: string | undefined;
  $effect(() => {
    const place = navigation.screen && [navigation.screen, app.campaignId, app.current?.ref.id].join('/');
    if (lastPlace && place !== lastPlace) void untrack(saveAndBackUp);
    lastPlace = place;
  });
  $effect(() => on(document, 'visibilitychange', () => document.hidden && void saveAndBackUp()));

  if (window.desktop) return;
  webAddress.listen(() => {
    const hadSteps = !isAllSaved();
    void saveAndBackUp();
    return hadSteps;
  });
  $effect(() => {
    if (webAddress.isStale && isAllSaved()) webAddress.reload();
  });
}
