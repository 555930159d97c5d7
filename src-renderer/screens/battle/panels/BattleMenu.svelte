<script lang="ts">
  import CorrectionOffer from '../../../features/rules/CorrectionOffer.svelte';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';

  const { controls }: { controls: BattleControls } = $props();

  const ENTRIES = [
    { name: 'Deck', kind: 'deck', hint: 'Put a card back, skip one, or follow a real deck' },
    { name: 'Add', kind: 'arrival', hint: 'A late arrival, a horse or a rattlesnake' },
    { name: 'Options', kind: 'options', hint: 'Real dice, no map, switches and the result (,)' },
    { name: 'Help', kind: 'help', hint: 'How to play, and the rules in force (F1)' },
    { name: 'Keys', kind: 'keys', hint: 'Press ? at any time' },
  ] as const;
</script>

<CorrectionOffer />
<nav aria-label="Battle">
  <button class="quiet" title="Copy the real table (Shift+T)" onclick={() => controls.switchTerrainMode()}>
    Terrain
  </button>
  {#each ENTRIES as { name, kind, hint } (kind)}
    <button class="quiet" title={hint} onclick={() => controls.open({ kind })}>{name}</button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    justify-content: space-between;
    margin: 0 -0.4rem;
    padding-top: 0.3rem;
    border-top: 1px solid var(--line);
  }
  button.quiet {
    padding-inline: 0.25rem;
    font-size: 0.92rem;
  }
</style>
