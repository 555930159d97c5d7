import type { WebContents } from 'electron';

const ALLOWED_PERMISSIONS = new Set(['screen-wake-lock', 'clipboard-sanitized-write', 'fullscreen']);

export function confine(page: WebContents): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => {
    const isReload = event.url === page.getURL();
    if (!isReload) event.preventDefault();
  });
  page.session.setPermissionCheckHandler((_page, permission) => ALLOWED_PERMISSIONS.has(permission));
  page.session.setPermissionRequestHandler((_page, permission, grant) =>
    grant(ALLOWED_PERMISSIONS.has(permission)),
  );
  // The spell checker would download its dictionaries.
  page.session.setSpellCheckerLanguages([]);
}
