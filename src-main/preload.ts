import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge } from '../src-core/host/desktop-bridge';

const bridge: DesktopBridge = {
  callHost: (call, inputJson) => ipcRenderer.invoke('host', call, inputJson),
  saveFile: (fileName, bytes) => ipcRenderer.invoke('save-file', fileName, bytes),
  savePdf: (fileName, html) => ipcRenderer.invoke('save-pdf', fileName, html),
  runDisplay: (channelName) => ipcRenderer.invoke('run-display', channelName),
  closeDisplay: () => ipcRenderer.invoke('close-display'),
  canPlaceDisplay: () => ipcRenderer.invoke('can-place-display'),
  onMenuCommand: (obey) => void ipcRenderer.on('menu-command', (_event, command) => obey(command)),
  onFile(open) {
    ipcRenderer.on('file', (_event, file) => open(file));
    void ipcRenderer.invoke('ready-for-files');
  },
};

contextBridge.exposeInMainWorld('desktop', bridge);
