<script lang="ts">
  import { injuryEffect } from '../../../src-core/campaign/careers';
  import type { Career } from '../../../src-core/campaign/chronicle';
  import { counted } from '../../../src-core/words';
  import { formatCents } from '../../../src-core/reading/money';

  const { career }: { career: Career } = $props();
</script>

<ul aria-label="Career">
  {#if career.dead}
    <li class="hurt"><strong>Dead.</strong> Stays on the roster, and out of every battle.</li>
  {:else}
    {#each career.injuries as injury, index (index)}
      <li class="hurt"><strong>{injury.name}:</strong> {injuryEffect(injury)}</li>
    {/each}
  {/if}
  <li class="soft">
    {counted(career.battles, 'battle')} · {counted(career.victims.length, 'kill')} · {career.experience} experience
    {#if career.bountyCents > 0}· {formatCents(career.bountyCents)} bounty{/if}
  </li>
</ul>

<style>
  ul {
    display: grid;
    gap: 0.2rem;
    font-size: 0.92rem;
  }
  .hurt {
    padding: 0.25rem 0.6rem;
    border-radius: var(--radius);
    background: var(--bad-wash);
  }
</style>
