import { contextBridge, ipcRenderer } from 'electron';
import type { Transport } from '../src-core/host/transport';

const transport: Transport = (call, input) => ipcRenderer.invoke('host', call, input);

contextBridge.exposeInMainWorld('desktopTransport', transport);
