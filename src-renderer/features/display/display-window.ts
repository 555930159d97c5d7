export interface DisplayWindow {
  closed: Promise<void>;
  close(): void;
}

const POPUP_WATCH_MILLISECONDS = 300;

function openPopup(channelName: string): DisplayWindow {
  const popup = window.open(`display.html#${channelName}`, '_blank', 'popup,width=960,height=540');
  if (!popup) throw new Error('The browser blocked the window. Allow pop-ups for this page, and try again.');
  popup.opener = null;
  window.focus();
  const close = (): void => popup.close();
  window.addEventListener('pagehide', close);
  // A browser tells nobody that a popup has closed.
  const closed = new Promise<void>((resolve) => {
    const watch = setInterval(() => {
      if (!popup.closed) return;
      clearInterval(watch);
      window.removeEventListener('pagehide', close);
      resolve();
    }, POPUP_WATCH_MILLISECONDS);
  });
  return { closed, close };
}

export function openDisplayWindow(channelName: string): DisplayWindow {
  const { desktop } = window;
  if (!desktop) return openPopup(channelName);
  return { closed: desktop.runDisplay(channelName), close: () => void desktop.closeDisplay() };
}
