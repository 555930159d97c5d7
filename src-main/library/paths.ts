import { join } from 'node:path';
import type { GameRef } from '../../src-core/formats/game-ref';
import { CAMPAIGN_ID } from '../../src-core/host/host';

export function battlesFolder(root: string, campaign: string): string {
  return join(root, campaign, 'battles');
}

export function gamePath(root: string, { campaign, id }: GameRef): string {
  return join(id === CAMPAIGN_ID ? join(root, campaign) : battlesFolder(root, campaign), `${id}.json`);
}

export function backupsFolder(root: string, { campaign, id }: GameRef): string {
  return join(root, campaign, 'backups', id);
}

export function jsonPath(folder: string, name: string): string {
  return join(folder, `${name}.json`);
}

export function asideFolder(root: string, campaign: string, why: 'deleted' | 'replaced'): string {
  return join(root, campaign, why);
}

/** A moment as a file name that sorts by time on every platform. */
export function timeName(time: Date): string {
  return time.toISOString().replaceAll(':', '-');
}
