<script lang="ts">
  import type { Backup } from '../../../src-core/host/host';
  import type { Warband } from '../../../src-core/games/skedaddle/state/warband';
  import { backupTime, lastStepWords, whatItHolds } from './backup-words';

  interface Props {
    backup: Backup;
    lostWarbands: Warband[];
    onrestore: () => void;
    onbringback: (warband: Warband) => void;
  }

  const { backup, lostWarbands, onrestore, onbringback }: Props = $props();

  const time = $derived(backupTime(backup));
  const holds = $derived(whatItHolds(backup));
  const step = $derived(lastStepWords(backup));
</script>

<li class="row">
  <div class="grow">
    <p class="truncate"><strong>{time}</strong> · {backup.summary.progress}</p>
    <p class="soft truncate" title={step}>{step}</p>
    {#if holds}<p class="soft">{holds}</p>{/if}
    {#if lostWarbands.length > 0}
      <div class="row wrap lost">
        {#each lostWarbands as warband (warband.id)}
          <button onclick={() => onbringback(warband)}>Bring back {warband.name}</button>
        {/each}
      </div>
    {/if}
  </div>
  <button aria-label="Restore the backup of {time}" onclick={onrestore}>Restore</button>
</li>

<style>
  li {
    padding: 0.45rem 0.3rem 0.45rem 0;
    border-top: 1px solid var(--raised);
    overflow-wrap: anywhere;
  }
  li > button {
    flex: none;
  }
  .soft {
    font-size: 0.92rem;
  }
  .lost {
    margin: 0.3rem 0 0 0.2rem;
  }
  .lost button {
    padding: 0.15rem 0.6rem;
    font-size: 0.92rem;
  }
</style>
