import { type Component, mount, unmount } from 'svelte';
import type { MenuCommand } from '../../src-core/host/desktop-bridge';
import { app } from '../services/app-state.svelte';
import { commitTyping, isDialogOpen } from '../services/interruptions';
import { navigation } from '../services/navigation.svelte';
import { TEXT_FIELD } from '../ui/keys';

/** Presses the key for the player, so that the menu does just what the key does on each screen and in each dialog. */
function stepHistory(direction: 'undo' | 'redo'): void {
  const target = document.activeElement ?? document.body;
  if (target.matches(TEXT_FIELD)) return void document.execCommand(direction);
  const modifier = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey';
  const chord = { key: 'z', code: 'KeyZ', [modifier]: true, shiftKey: direction === 'redo' };
  target.dispatchEvent(new KeyboardEvent('keydown', { ...chord, bubbles: true, cancelable: true }));
}

function showDialog({ default: dialog }: { default: Component<{ onclose: () => void }> }): void {
  const shown = mount(dialog, { target: document.body, props: { onclose: () => void unmount(shown) } });
}

async function exportOpenCampaign(): Promise<void> {
  if (!app.campaign) return app.confirm('No campaign is open');
  const { id, session } = app.campaign;
  await (await import('../services/campaign-library')).exportCampaign(id, session.state.name);
}

export async function obeyMenu(command: MenuCommand): Promise<void> {
  if (command === 'undo' || command === 'redo') return stepHistory(command);
  if (isDialogOpen()) return app.confirm('Close this dialog first');
  commitTyping();
  switch (command) {
    case 'campaigns':
      return showDialog(await import('./CampaignsDialog.svelte'));
    case 'display':
      return showDialog(await import('../features/display/DisplayDialog.svelte'));
    case 'backups':
      return showDialog(await import('./backups/BackupsDialog.svelte'));
    case 'theme':
      return showDialog(await import('./ThemeDialog.svelte'));
    case 'tour':
      return navigation.go({ screen: 'home', request: { kind: 'tour' } });
    case 'export-campaign':
      return exportOpenCampaign();
    default:
      if (command === 'table' && !app.current) return app.confirm('No game is on the table');
      navigation.show(command);
  }
}
