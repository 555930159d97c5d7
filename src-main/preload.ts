import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge } from '../src-core/host/desktop-bridge';

declare const navigator: { userActivation: { isActive: boolean } };

/** Electron puts the channel's name before the message, which is meant for the player. */
function save(channel: string, fileName: string, content: unknown): Promise<string | null> {
  return ipcRenderer.invoke(channel, fileName, content).catch(({ message }: Error) => {
    throw new Error(message.replace(/^Error invoking remote method '.*?': \w+: /, ''));
  });
}

const bridge: DesktopBridge = {
  callHost: (call, inputJson) => ipcRenderer.invoke('host', call, inputJson),
  saveFile: (fileName, bytes) => save('save-file', fileName, bytes),
  savePdf: (fileName, html) => save('save-pdf', fileName, html),
  runDisplay: (channelName) => ipcRenderer.invoke('run-display', channelName),
  closeDisplay: () => ipcRenderer.invoke('close-display'),
  canPlaceDisplay: () => ipcRenderer.invoke('can-place-display'),
  async allowCamera() {
    // Read here, where the page's scripts cannot change it.
    if (navigator.userActivation.isActive) await ipcRenderer.invoke('allow-camera');
  },
  tellRelay: (json) => ipcRenderer.invoke('to-relay', json),
  onRelay: (hear) => void ipcRenderer.on('from-relay', (_event, json) => hear(json)),
  onMenuCommand: (obey) => void ipcRenderer.on('menu-command', (_event, command) => obey(command)),
  onFile(open) {
    ipcRenderer.on('file', (_event, file) => open(file));
    void ipcRenderer.invoke('ready-for-files');
  },
};

contextBridge.exposeInMainWorld('desktop', bridge);
