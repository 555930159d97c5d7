import type { Transport } from './transport';

/** What the page has in Electron and lacks in a browser. Each save answers with the path, or null if cancelled. */
export interface DesktopBridge {
  transport: Transport;
  saveFile(fileName: string, bytes: Uint8Array): Promise<string | null>;
  savePdf(fileName: string, html: string): Promise<string | null>;
  /** Settles once the table display has closed again. */
  runDisplay(channelName: string): Promise<void>;
  closeDisplay(): Promise<void>;
}
