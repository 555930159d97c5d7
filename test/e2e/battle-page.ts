import type { Page } from '@playwright/test';

/** The parts of the battle screen, by the names that a screen reader gives them. */
export function battlePage(page: Page) {
  return {
    nowActing: page.getByRole('region', { name: 'Now acting' }),
    log: page.getByRole('log', { name: 'Log' }),
    outcome: page.getByRole('status', { name: 'Outcome' }),
    reminders: page.getByRole('list', { name: 'Reminders' }),
    shot: page.getByRole('region', { name: 'Shot' }),
    fight: page.getByRole('region', { name: 'Close combat' }),
    result: page.getByRole('group', { name: 'Result' }),
    undo: page.getByRole('button', { name: /^Undo/ }),
    action: (name: string) =>
      page.getByRole('region', { name: 'Actions' }).getByRole('button', { name, exact: true }),
    button: (name: string) => page.getByRole('button', { name, exact: true }),

    /** Clicks the faces of real dice, in the order asked. */
    async giveDice(...faces: number[]) {
      const dice = page.getByRole('region', { name: 'Your dice' });
      for (const face of faces) await dice.getByRole('button', { name: String(face), exact: true }).click();
    },
  };
}
