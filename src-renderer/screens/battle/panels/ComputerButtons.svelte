<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { hasComputer } from '../../../../src-core/games/skedaddle/state/computer-seats';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import type { ComputerPlay } from '../../../features/battle/computer/computer-play.svelte';
  import { bindKeys } from '../../../ui/keys';

  const { controls, computer }: { controls: BattleControls; computer: ComputerPlay | undefined } = $props();

  const { battle } = $derived(controls);
  const runs = $derived(battle.computerPace !== undefined && hasComputer(battle) && !battle.result);

  function switchPause(): void {
    computer?.opponent.setPaused(!computer.isStopped);
  }

  $effect(() => (runs ? bindKeys({ 'Shift+Space': switchPause }) : undefined));
</script>

{#if runs && computer}
  {const name = $derived(computer.isStopped ? 'Resume the computer' : 'Pause the computer')}
  <button
    class={computer.isStopped ? 'primary' : 'quiet'}
    aria-label={name}
    title="{name} (Shift+Space)"
    onclick={switchPause}
  >
    {#if computer.isStopped}<Play />{:else}<Pause />{/if}
  </button>
{/if}
<button
  class="quiet eyebrow"
  title="Let the computer play a side (Shift+O)"
  onclick={() => controls.open({ kind: 'computer' })}
>
  Computer
</button>

<style>
  button,
  button.quiet {
    padding: 0 0.4rem;
  }
  button.quiet {
    color: var(--accent-text);
    font-weight: 700;
  }
  button:last-child {
    margin-right: -0.4rem;
  }
</style>
