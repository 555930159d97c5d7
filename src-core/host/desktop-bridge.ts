/** What the page has in Electron and lacks in a browser. Each save answers with the path, or null if cancelled. */
export interface DesktopBridge {
  /** JSON both ways: Electron's bridge copies one string far sooner than a battle's many objects. */
  callHost(call: string, inputJson: string): Promise<string>;
  saveFile(fileName: string, bytes: Uint8Array): Promise<string | null>;
  savePdf(fileName: string, html: string): Promise<string | null>;
  /** Settles once the table display has closed again. */
  runDisplay(channelName: string): Promise<void>;
  closeDisplay(): Promise<void>;
}
