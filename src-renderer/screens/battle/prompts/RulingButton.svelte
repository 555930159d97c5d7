<script lang="ts">
  import Diff from '@lucide/svelte/icons/diff';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import { RULING_KEY } from '../action-menu';

  const { controls }: { controls: BattleControls } = $props();

  const isInUse = $derived(controls.battle.influences?.some(({ isRuling }) => isRuling));
</script>

<button
  class={['quiet', { 'in-use': isInUse }]}
  aria-label="Adjust a test"
  title="Adjust a test: a plus or minus, extra dice or a reroll ({RULING_KEY})"
  onclick={({ currentTarget }) => {
    currentTarget.blur();
    controls.openRuling();
  }}
>
  <Diff />
</button>

<style>
  button {
    padding: 0.3rem;
  }
  .in-use {
    background: var(--accent-wash);
    color: var(--accent-text);
  }
</style>
