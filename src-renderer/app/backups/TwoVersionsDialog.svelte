<script lang="ts">
  import { entryToUndo } from '../../../src-core/engine/history';
  import type { GameVersion } from '../../../src-core/host/host';
  import { app } from '../../services/app-state.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { backupTime, KIND_HEADINGS, lastStepWords } from './backup-words';
  import type { TwoVersions } from './two-versions';

  const { versions, onclose }: { versions: TwoVersions; onclose: () => void } = $props();

  type Shown = Pick<GameVersion, 'summary' | 'stepCount' | 'lastStep' | 'lastStepPhrase'>;

  const { session } = $derived(versions.game);
  const here: Shown = $derived({
    summary: session.summary,
    stepCount: session.timeline.cursor,
    lastStep: session.undoLabel,
    lastStepPhrase: entryToUndo(session.timeline)?.labelPhrase,
  });

  async function choose(keep: () => Promise<void>): Promise<void> {
    onclose();
    await app.reporting('That version could not be kept', async () => {
      await keep();
      app.confirm('Kept. The version that you gave up is in Backups.');
    });
    app.libraryRevision++;
  }
</script>

{#snippet version(heading: string, shown: Shown, when: string, label: string, keep: () => Promise<void>)}
  <section aria-label={heading}>
    <h3 class="eyebrow">{heading}</h3>
    <p><strong>{shown.summary.title}</strong> · {shown.summary.progress}</p>
    <p>{lastStepWords(shown)}</p>
    <p class="soft grow">{when}</p>
    <button onclick={() => choose(keep)}>{label}</button>
  </section>
{/snippet}

<Dialog title="Which version do you want to keep?" widthRem={44} {onclose}>
  <p class="explanation">{versions.explanation}</p>
  <div class="versions">
    {@render version('Open here', here, 'As you see it now', 'Keep this one', versions.keepOpen)}
    {@render version(
      'The other version',
      versions.other,
      `Saved ${backupTime(versions.other)}`,
      'Keep the other',
      versions.keepOther,
    )}
  </div>
  {#snippet footer()}
    <p class="grow soft">The one you give up stays in Backups, under “{KIND_HEADINGS.replaced}”.</p>
    <button onclick={onclose}>Decide later</button>
  {/snippet}
</Dialog>

<style>
  .explanation {
    overflow-wrap: anywhere;
  }
  .versions {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.8rem;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.8rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
  section button {
    margin-top: 0.4rem;
  }
</style>
