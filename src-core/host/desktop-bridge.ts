export const MENU_SCREENS = [
  'home',
  'table',
  'warbands',
  'scenarios',
  'campaign',
  'rules',
  'saloon',
] as const;

type MenuScreen = (typeof MENU_SCREENS)[number];

export type MenuCommand =
  MenuScreen | 'undo' | 'redo' | 'campaigns' | 'export-campaign' | 'display' | 'backups' | 'theme' | 'tour';

/** A file that the player gave to the app from outside the page, or why it cannot be had. */
export type HandedFile = { name: string; bytes: Uint8Array<ArrayBuffer> } | { problem: string };

/** What the page has in Electron and lacks in a browser. Each save answers with the path, or null if cancelled. */
export interface DesktopBridge {
  /** JSON both ways: Electron's bridge copies one string far sooner than a battle's many objects. */
  callHost(call: string, inputJson: string): Promise<string>;
  saveFile(fileName: string, bytes: Uint8Array): Promise<string | null>;
  savePdf(fileName: string, html: string): Promise<string | null>;
  /** Settles once the table display has closed again. */
  runDisplay(channelName: string): Promise<void>;
  closeDisplay(): Promise<void>;
  /** False where the player must drag the display to its screen. */
  canPlaceDisplay(): Promise<boolean>;
  /** Lets this page have video. It does so only just after a click or a key. */
  allowCamera(): Promise<void>;
  /** The phone server's messages, as JSON. The first one loads it. */
  tellRelay(json: string): Promise<void>;
  onRelay(hear: (json: string) => void): void;
  onMenuCommand(obey: (command: MenuCommand) => void): void;
  /** Starts with any file that was handed over before the page was ready. */
  onFile(open: (file: HandedFile) => void): void;
}
