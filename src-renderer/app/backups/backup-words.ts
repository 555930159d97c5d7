import type { Backup, BackupKind } from '../../../src-core/host/host';
import { showPhrase } from '../../ui/units.svelte';

export const KIND_HEADINGS: Record<BackupKind, string> = {
  conflicted: 'Conflicted copies',
  recent: 'Recent',
  'before-deletion': 'Before a warband was deleted',
  replaced: 'Before it was replaced',
  hourly: 'By the hour',
  daily: 'By the day',
};

export function backupTime({ savedAt }: Pick<Backup, 'savedAt'>): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}

export function lastStepWords({
  stepCount,
  lastStep,
  lastStepPhrase,
}: Pick<Backup, 'stepCount' | 'lastStep' | 'lastStepPhrase'>): string {
  return lastStep === null
    ? 'Before the first step'
    : `Step ${stepCount}: ${showPhrase(lastStepPhrase ?? lastStep)}`;
}

export function whatItHolds({ sides, warbands }: Backup): string {
  return [
    ...sides.map(({ name, standing }) => `${name}: ${standing} standing`),
    ...warbands.map(({ name, members }) => `${name} (${members.length})`),
  ].join(' · ');
}
