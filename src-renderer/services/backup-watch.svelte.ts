import type { BackupTrouble } from '../../src-core/host/host';

/** Why the latest backup could not be written. Saving goes on without it. */
export const backupWatch = $state<{ trouble: BackupTrouble }>({ trouble: undefined });
