import { isWorkbookName, oneAtATime, ROSTER_ENDINGS } from '../../src-core/formats/file-endings';
import { kindOfFile } from '../../src-core/formats/file-kind';
import { checkSize, limits } from '../../src-core/reading/limits';
import { importCampaign } from '../services/campaign-library';
import { app } from '../services/app-state.svelte';
import { commitTyping, dialogsClosed, isDialogOpen } from '../services/interruptions';
import { navigation } from '../services/navigation.svelte';
import type { TableFile } from '../services/route';

export const NOT_OPENED = 'The file could not be opened';

function endsIn({ name }: File, endings: string[]): boolean {
  return endings.some((ending) => name.toLowerCase().endsWith(ending));
}

function openOnTable(kind: TableFile['kind'], file: File): void {
  if (!app.battle) {
    throw new Error(
      `${file.name} is a ${kind} for a battle’s table. Start or open a battle, then open it again.`,
    );
  }
  navigation.go({ screen: 'table', opened: { kind, file } });
}

function openInCampaign(screen: 'warbands' | 'rules' | 'scenarios', file: File): void {
  if (!app.campaign)
    throw new Error(`${file.name} goes into a campaign. Open one, then open the file again.`);
  navigation.go({ screen, file });
}

async function sendToItsScreen(file: File): Promise<void> {
  checkSize(file.name, file.size, limits.savedGameBytes);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read. It may be a folder, or may have been moved.`);
  });
  const kind = kindOfFile(file.name, new Uint8Array(bytes));
  switch (kind) {
    case 'campaign':
      return importCampaign(file);
    case 'map':
    case 'picture':
      return openOnTable(kind, file);
    case 'rule-pack':
    case 'rules-sheet':
      return openInCampaign('rules', file);
    case 'scenario':
      return openInCampaign('scenarios', file);
    case 'saved-game':
      throw new Error(
        `${file.name} is one saved game out of a library. Open it from Home, or export its campaign as a .sidewinder file and open that.`,
      );
    case 'display-settings':
    case 'camera-settings':
    case 'phone-settings':
    case 'last-open':
      throw new Error(`${file.name} is one of a library’s own settings files. It holds no game to open.`);
    case 'roster': {
      if (file.name.includes('.') && !endsIn(file, ROSTER_ENDINGS) && !isWorkbookName(file.name)) {
        throw new Error(
          `${file.name} is not a kind of file that Sidewinder opens. It opens .sidewinder campaigns, rosters as .xlsx or text, rosters and rules as CSV or JSON, scenarios, Universal VTT maps, and JPEG, PNG or WebP pictures.`,
        );
      }
      // A sheet of character types looks just like a roster, so the screen in use decides.
      const isForRules =
        navigation.screen === 'rules' && !endsIn(file, ['.json']) && !isWorkbookName(file.name);
      return openInCampaign(isForRules ? 'rules' : 'warbands', file);
    }
  }
}

/** Takes a file to the screen that imports it, once any dialog that the player is in has closed. */
export function openFiles([file, ...others]: File[]): Promise<void> {
  return app.reporting(NOT_OPENED, async () => {
    if (!file) return;
    if (others.length > 0) throw new Error(oneAtATime(others.length + 1));
    if (isDialogOpen()) {
      app.confirm(`${file.name} will open when you close this dialog`);
      await dialogsClosed();
    }
    commitTyping();
    await sendToItsScreen(file);
  });
}
