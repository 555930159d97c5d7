<script lang="ts">
  import type { Battle, Figure } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { posseOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import { resultText } from '../../../../src-core/games/skedaddle/flow/result';
  import { scoresOf } from '../../../../src-core/games/skedaddle/scenario/score';
  import { app } from '../../../services/app-state.svelte';
  import { navigation } from '../../../services/navigation.svelte';

  const { battle }: { battle: Battle } = $props();

  function count(sideId: string, status: Figure['status']): number {
    return posseOf(battle, sideId).filter((figure) => figure.status === status).length;
  }
</script>

<!-- Focused, so that its buttons are one Tab away, and a second Enter after the last shot presses none. -->
<div class="result row" role="group" aria-label="Result" tabindex="-1" {@attach (group) => group.focus()}>
  <div class="grow">
    <h2 class="display truncate" title={resultText(battle)}>{resultText(battle)}</h2>
    <ul class={{ many: battle.sides.length > 4 }}>
      {#each scoresOf(battle) as { side, total, lines } (side.id)}
        {const working = $derived(lines.map((line) => line.working).join('; '))}
        <li class="truncate" title={working}>
          <strong>{side.name} {total}</strong>{working && `: ${working}`}
        </li>
      {:else}
        {#each battle.sides as { id, name } (id)}
          <li class="truncate">
            {name}: {count(id, 'standing')} standing, {count(id, 'dead')} dead, {count(id, 'fled')} fled
          </li>
        {/each}
      {/each}
    </ul>
  </div>
  {#if navigation.screen !== 'trial'}
    <div class="ways">
      <button
        class="primary"
        onclick={() => navigation.go({ screen: 'campaign', battleIdToSettle: app.current?.ref.id })}
      >
        Aftermath
      </button>
      <button onclick={() => app.current && app.replay(app.current.ref.id)}>Replay and report</button>
      <button onclick={() => navigation.show('home')}>Ride home</button>
    </div>
  {/if}
</div>

<style>
  .result:focus-visible {
    outline: none;
    box-shadow: none;
  }
  .result {
    flex: 1.6;
    min-width: 0;
  }
  .ways {
    display: grid;
    gap: 0.25rem;
  }
  button {
    padding-block: 0.3rem;
  }
  .many {
    font-size: 0.85rem;
    line-height: 1.08;
  }
  ul {
    font-size: 0.92rem;
    line-height: 1.2;
  }
</style>
