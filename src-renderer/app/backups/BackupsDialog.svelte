<script lang="ts">
  import type { Campaign } from '../../../src-core/campaign/campaign-state';
  import { type Backup, CAMPAIGN_ID, campaignRef, type GameListing } from '../../../src-core/host/host';
  import type { GameRef } from '../../../src-core/formats/game-ref';
  import type { Warband } from '../../../src-core/games/skedaddle/state/warband';
  import { savedWhen } from '../../ui/saved-when';
  import { app } from '../../services/app-state.svelte';
  import { host } from '../../services/host';
  import Dialog from '../../ui/Dialog.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { backupTime, KIND_HEADINGS } from './backup-words';
  import BackupRow from './BackupRow.svelte';
  import { lostWarbandsIn } from './lost-warbands';
  import { navigation } from '../../services/navigation.svelte';

  const { onclose }: { onclose: () => void } = $props();

  let gameId = $state((navigation.screen === 'table' && app.current?.ref.id) || CAMPAIGN_ID);
  let battles = $state.raw<GameListing[]>([]);
  let backups = $state.raw<Backup[] | null>(null);
  let outcome = $state.raw<{ text: string; undo: (() => unknown) | null } | null>(null);
  let isRestoring = false;

  const ref: GameRef = $derived({ ...campaignRef(app.campaignId), id: gameId });
  const choices = $derived([
    [CAMPAIGN_ID, `The campaign: ${app.campaign?.session.state.name ?? app.campaignId}`] as const,
    ...battles.map(
      ({ ref: { id }, title, progress, savedAt }) =>
        [id, `${title} · ${progress} · ${savedWhen(savedAt, Date.now())}`] as const,
    ),
  ]);
  const groups = $derived(
    Object.entries(KIND_HEADINGS)
      .map(([kind, heading]) => ({ heading, rows: backups?.filter((backup) => backup.kind === kind) ?? [] }))
      .filter(({ rows }) => rows.length > 0),
  );

  $effect(() => {
    const [asked, revision] = [ref, app.libraryRevision];
    void app.reporting('The backups could not be listed', async () => {
      const listed = await Promise.all([app.listGames(), host.listBackups(asked)]);
      if (asked === ref && revision === app.libraryRevision) [battles, backups] = listed;
    });
  });

  function choose(id: string): void {
    gameId = id;
    backups = null;
    outcome = null;
  }

  async function restore(name: string, text: string): Promise<void> {
    if (isRestoring) return;
    isRestoring = true;
    const restored = ref;
    const wayBack = await app.restoreBackup(restored, { name });
    isRestoring = false;
    if (app.problem || restored !== ref) return;
    outcome = { text, undo: wayBack === null ? null : () => restore(wayBack, 'Put back as it was.') };
  }

  async function bringBack({ name: backupName }: Backup, { id: warbandId }: Warband): Promise<void> {
    const session = app.campaign?.session;
    if (!session) return;
    const backup = (await host.readBackup({ ref, name: backupName })) as Campaign;
    const ondone = (): void => {
      const name = session.state.warbands.at(-1)?.name;
      const undo = (): void => {
        session.undo();
        outcome = { text: `${name} is gone again.`, undo: null };
      };
      outcome = { text: `${name} is back among your warbands.`, undo };
    };
    session.run({ area: 'warband', type: 'bring-back', backup, warbandId }, { ondone });
    if (session.refusal) outcome = { text: session.refusal.reason, undo: null };
    session.dismissRefusal();
  }
</script>

<Dialog title="Backups" widthRem={44} {onclose}>
  <SelectField label="Backups of" options={choices} value={gameId} onpick={choose} />
  <div class="list" aria-busy={!backups}>
    {#each groups as { heading, rows } (heading)}
      <h3 class="eyebrow">{heading}</h3>
      <ul aria-label={heading}>
        {#each rows as backup (backup.name)}
          <BackupRow
            {backup}
            onrestore={() => restore(backup.name, `Restored the backup of ${backupTime(backup)}.`)}
            lostWarbands={app.campaign
              ? lostWarbandsIn(backup, backups ?? [], app.campaign.session.state)
              : []}
            onbringback={(warband) =>
              app.reporting('The warband could not be brought back', () => bringBack(backup, warband))}
          />
        {/each}
      </ul>
    {:else}
      <p class="soft">{backups ? 'No backups yet. The next step will make one.' : 'Checking the backups…'}</p>
    {/each}
  </div>
  {#snippet footer()}
    <p class={['grow', { soft: !outcome }]} role="status" aria-label="Restoring">
      {outcome?.text ?? 'Restoring loses nothing: what it replaces becomes a backup too.'}
    </p>
    {#key outcome}
      {#if outcome?.undo}<button onclick={outcome.undo}>Undo that</button>{/if}
      <!-- The button that was pressed may have left the list, and taken the focus with it. -->
      <button class="primary" onclick={onclose} {@attach (button) => void (outcome && button.focus())}>
        Done
      </button>
    {/key}
  {/snippet}
</Dialog>

<style>
  .list {
    height: min(27rem, 55vh);
    overflow-y: auto;
  }
  h3 {
    padding-bottom: 0.25rem;
  }
  ul + h3 {
    margin-top: 0.8rem;
  }
</style>
