import { app, BrowserWindow, Menu } from 'electron';

Menu.setApplicationMenu(null);
app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1366, height: 768, useContentSize: true });
  window.loadFile(`${import.meta.dirname}/index.html`, {
    query: { shapes: app.commandLine.getSwitchValue('shapes') },
  });
});
