import type { Backup, BackupKind } from '../../../src-core/host/host';

export const KIND_HEADINGS: Record<BackupKind, string> = {
  recent: 'Recent',
  'before-deletion': 'Before a warband was deleted',
  replaced: 'Before it was replaced',
  hourly: 'By the hour',
  daily: 'By the day',
};

const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export function backupTime({ savedAt }: Pick<Backup, 'savedAt'>): string {
  return moment.format(new Date(savedAt));
}

export function whatItHolds({ sides, warbands }: Backup): string {
  return [
    ...sides.map(({ name, standing }) => `${name}: ${standing} standing`),
    ...warbands.map(({ name, members }) => `${name} (${members.length})`),
  ].join(' · ');
}
