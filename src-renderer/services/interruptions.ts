export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Watches the page, because a dialog that is simply removed sends no `close` event. */
export function dialogsClosed(): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (isDialogOpen()) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  });
}

/** A field commits when it is left, so what is still being typed would go with its screen. */
export function commitTyping(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
