import filenamify from 'filenamify/browser';
import { app } from './app-state.svelte';

const LONGEST_FILE_NAME = 120;

function safeName(fileName: string): string {
  return filenamify(fileName, { replacement: '-', maxLength: LONGEST_FILE_NAME });
}

function download(fileName: string, blob: Blob): string {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: fileName,
  });
  link.click();
  URL.revokeObjectURL(link.href);
  return fileName;
}

/** A browser makes PDFs only through its print dialog. */
function printInBrowser(html: string): null {
  document.querySelector('iframe[data-printing]')?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    srcdoc: html,
    className: 'visually-hidden',
  });
  frame.setAttribute('sandbox', 'allow-same-origin allow-modals');
  frame.toggleAttribute('data-printing');
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
  return null;
}

function saving(save: () => Promise<string | null>): Promise<void> {
  return app.reporting('The file could not be saved', async () => {
    const path = await save();
    if (path !== null) app.confirm(`Saved ${path}`);
  });
}

export function saveFile(fileName: string, content: string | Uint8Array): Promise<void> {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content);
  return saving(async () =>
    window.desktop
      ? window.desktop.saveFile(safeName(fileName), bytes)
      : download(safeName(fileName), new Blob([bytes])),
  );
}

export function savePdf(fileName: string, html: string): Promise<void> {
  return saving(async () =>
    window.desktop ? window.desktop.savePdf(safeName(fileName), html) : printInBrowser(html),
  );
}

export function copyText(text: string): Promise<void> {
  return app.reporting('The text could not be copied', async () => {
    await navigator.clipboard.writeText(text);
    app.confirm('Copied to the clipboard');
  });
}
