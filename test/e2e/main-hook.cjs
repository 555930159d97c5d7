/* global require, process */
/* eslint-disable @typescript-eslint/no-require-imports -- Electron's `-r` loads CommonJS. */
const { appendFileSync } = require('node:fs');
const { app, dialog, session } = require('electron');

// Loaded before the app, so that nothing at launch is missed. The app must not take this file for one to open.
process.argv.splice(process.argv.indexOf('-r'), 2);
const { preload, alertFile, alertPrefix } = JSON.parse(process.env.TEST_HOOKS);
const record = (text) => appendFileSync(alertFile, `${text.replaceAll('\n', ' ')}\n`);

app.once('ready', () => session.defaultSession.registerPreloadScript({ type: 'frame', filePath: preload }));
app.on('web-contents-created', (_event, page) =>
  page.on('console-message', ({ message }) => {
    if (message.startsWith(alertPrefix)) record(message.slice(alertPrefix.length));
  }),
);

// A native dialog would wait for ever, so each is recorded and cancelled. A test that wants one replaces these.
dialog.showErrorBox = record;
dialog.showMessageBoxSync = (_window, { message, cancelId }) => (record(message), cancelId);
dialog.showMessageBox = async (_window, { message, cancelId }) => (record(message), { response: cancelId });
dialog.showOpenDialog = async () => (record('Open dialog'), { canceled: true, filePaths: [] });
dialog.showSaveDialog = async () => (record('Save dialog'), { canceled: true });
