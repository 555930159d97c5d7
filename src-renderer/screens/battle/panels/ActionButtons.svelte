<script lang="ts">
  import { counted } from '../../../../src-core/words';
  import { showPhrase } from '../../../ui/units.svelte';
  import { ACTIONS, everydayActions, type MenuItem, timelyActions } from '../action-menu';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';

  const { controls }: { controls: BattleControls } = $props();

  const MOST_TIMELY_BUTTONS = 2;

  const { battle, actor } = $derived(controls);
  const activation = $derived(battle.activation);
</script>

{#snippet action({ name, key, objection, take }: MenuItem, primary = false)}
  <button
    class={{ primary, dim: objection !== null }}
    title={objection && showPhrase(objection)}
    aria-keyshortcuts={key}
    onclick={take}
  >
    <span class="truncate">{name}</span><kbd aria-hidden="true">{key}</kbd>
  </button>
{/snippet}

{#if !battle.result}
  <section aria-label="Actions">
    <header class="row eyebrow">
      <h2 class="eyebrow grow truncate">
        {actor && actor.id !== activation?.figureId ? `${actor.name} acts` : 'Actions'}
      </h2>
      {#if activation?.figureId && activation.figureId === actor?.id}
        <span class="pips" role="img" aria-label="{counted(activation.actionsLeft, 'action')} left">
          {#each { length: Math.max(activation.actionsLeft, battle.rules.settings.actionsPerActivation.value) }, index}
            <i class={{ spent: index >= activation.actionsLeft }}></i>
          {/each}
        </span>
      {/if}
    </header>
    <div class="buttons">
      {#if actor}
        {#each everydayActions(controls, actor) as item (item.name)}{@render action(item)}{/each}
      {/if}
      {@render action({
        name: 'More…',
        key: '.',
        objection: null,
        take: () => controls.open({ kind: 'more' }),
      })}
      {#if actor}
        <!-- With no map a horse always counts as in reach, which is no reason to urge it. -->
        {#each timelyActions(controls, actor).slice(0, MOST_TIMELY_BUTTONS) as item (item.name)}
          {@render action(item, battle.mapped || item.name !== ACTIONS.mount.name)}
        {/each}
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  button {
    flex: 1 0 48%;
    justify-content: space-between;
    gap: 0.2rem;
    min-width: 0;
    padding: 0.48rem 0.5rem 0.48rem 0.65rem;
  }
  .primary {
    flex-basis: 100%;
  }
  .pips {
    display: flex;
    gap: 0.25rem;
  }
  i {
    width: 0.7rem;
    height: 0.7rem;
    border: 2px solid var(--accent-text);
    border-radius: 50%;
    background: var(--accent-text);
  }
  .spent {
    background: none;
    opacity: 0.6;
  }
</style>
