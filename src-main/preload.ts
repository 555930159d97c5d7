import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge } from '../src-core/host/desktop-bridge';

const bridge: DesktopBridge = {
  callHost: (call, inputJson) => ipcRenderer.invoke('host', call, inputJson),
  saveFile: (fileName, bytes) => ipcRenderer.invoke('save-file', fileName, bytes),
  savePdf: (fileName, html) => ipcRenderer.invoke('save-pdf', fileName, html),
  runDisplay: (channelName) => ipcRenderer.invoke('run-display', channelName),
  closeDisplay: () => ipcRenderer.invoke('close-display'),
};

contextBridge.exposeInMainWorld('desktop', bridge);
