<script lang="ts">
  import { counted } from '../../../../src-core/words';
  import { figureOf, nameOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import { actingPlayer, findPlayer } from '../../../../src-core/games/skedaddle/state/players';
  import { showLimit } from '../../../ui/units.svelte';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';

  const { controls }: { controls: BattleControls } = $props();

  const { battle, actor } = $derived(controls);
  const command = $derived(battle.activation?.command);
</script>

{#if command}
  <div class="orders" role="group" aria-label="Orders">
    <h2>
      Give {counted(
        command.orders - command.ordered.length,
        command.ordered.length > 0 ? 'more order' : 'order',
      )}
    </h2>
    <p class="soft">
      One action each, for friends within {showLimit(battle.rules.settings.commandRangeInches.value)}
    </p>
    <div class="row wrap">
      {#each command.inRange as id (id)}
        {const done = $derived(command.ordered.includes(id))}
        {const owner = $derived(findPlayer(battle, figureOf(battle, id).playerId))}
        <button
          class={{ dim: done }}
          aria-pressed={id === actor?.id}
          onclick={() => controls.chooseActor(id)}
        >
          {nameOf(battle, id)}{owner && owner !== actingPlayer(battle) ? ` (${owner.name})` : ''}{done
            ? ' ✓'
            : ''}
        </button>
      {/each}
    </div>
  </div>
{/if}

<style>
  .orders {
    flex: 1;
    min-width: 12rem;
    max-height: 100%;
    padding: 2px;
    overflow-y: auto;
  }
  .row {
    gap: 0.3rem;
    margin-top: 0.3rem;
  }
  button {
    padding: 0.3rem 0.7rem;
  }
</style>
