<script lang="ts">
  import { counted } from '../../../src-core/words';
  import { moveInchesOf } from '../../../src-core/games/skedaddle/actions/movement';
  import { conditionsOf } from '../../../src-core/games/skedaddle/flow/reminders';
  import { woundsToKill } from '../../../src-core/games/skedaddle/rules/wounds';
  import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';
  import { isLost, pieceOf, sideOf } from '../../../src-core/games/skedaddle/state/pieces';
  import { statusMarkersOn } from '../../../src-core/games/skedaddle/state/status-marker';
  import { faceOf, liveCardCounts } from '../../../src-core/games/skedaddle/turn/activation-cards';
  import StatDice from '../../features/battle/StatDice.svelte';
  import WeaponList from '../../features/battle/WeaponList.svelte';
  import { traitText } from '../../features/characters/trait-text';
  import { chosenUnits, showLimit } from '../../ui/units.svelte';

  const { battle, figure }: { battle: Battle; figure: Figure } = $props();

  const conditions = $derived(conditionsOf(battle, figure));
  const toCome = $derived(liveCardCounts(battle).get(figure.id) ?? 0);
  const explained = $derived([
    ...figure.traits.map((name) => ({ name, text: traitText(battle.rules, name, chosenUnits()) })),
    ...statusMarkersOn(battle, figure).filter(({ text }) => text),
  ]);
</script>

<article
  class={['parchment', { lost: isLost(figure) }]}
  style:--side="var(--side-{sideOf(battle, figure.sideId).colour})"
  aria-label={figure.name}
>
  <header class="row">
    <span class={['face display', { red: figure.card?.colour === 'red' }]}>
      {figure.card ? faceOf(figure.card) : '★'}
    </span>
    <div class="grow">
      <h3 class="display">{figure.name}</h3>
      {#if figure.type && !figure.name.startsWith(figure.type)}<p class="soft">{figure.type}</p>{/if}
    </div>
  </header>
  {#if conditions.length > 0}
    <ul class="row wrap conditions">
      {#each conditions as condition (condition)}<li class="tag truncate">{condition}</li>{/each}
    </ul>
  {/if}
  {#if !isLost(figure)}
    <StatDice stats={figure.stats} />
    <p class="row wrap facts">
      <span class={{ red: figure.wounds > 0 }}>
        Wounds <b>{figure.wounds} of {woundsToKill(battle, pieceOf(battle, figure.id))}</b>
      </span>
      <span>Move <b>{showLimit(moveInchesOf(battle, figure))}</b></span>
      <span><b>{counted(toCome, 'card')}</b> to come</span>
    </p>
    <WeaponList rules={battle.rules} {figure} withRanges />
    {#each explained as { name, text }, index (index)}<p class="trait"><b>{name}.</b> {text}</p>{/each}
    {#if figure.notes}<p class="trait soft">{figure.notes}</p>{/if}
  {/if}
</article>

<style>
  header {
    gap: 0.7rem;
  }
  .face {
    font-size: 2rem;
    line-height: 1.1;
    white-space: nowrap;
  }
  .red {
    color: var(--ink-red);
  }
  h3 {
    font-size: 1.3rem;
    line-height: 1.15;
  }
  .conditions {
    gap: 0.25rem;
  }
  .tag {
    background: var(--ink);
    color: var(--parchment);
    font-size: 0.9rem;
  }
  .facts {
    justify-content: space-between;
    gap: 0 0.5rem;
    padding-bottom: 0.4rem;
    border-bottom: 1px solid var(--parchment-shade);
    font-size: 0.95rem;
  }
  .trait {
    font-size: 0.92rem;
  }
  .lost {
    border-color: var(--ink-soft);
    background: var(--parchment-shade);
  }
  .lost h3 {
    text-decoration: line-through;
  }
</style>
