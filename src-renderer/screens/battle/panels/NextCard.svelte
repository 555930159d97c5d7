<script lang="ts">
  import { cardFace, cardOf } from '../../../../src-core/games/skedaddle/turn/activation-cards';
  import { readyToAct } from '../../../../src-core/games/skedaddle/actions/offers';
  import { nextCardLabel } from '../../../../src-core/games/skedaddle/flow/next-up';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';

  const { controls, isComputerUp }: { controls: BattleControls; isComputerUp: boolean } = $props();

  const RECENT_CARDS = 5;

  const battle = $derived(controls.battle);
  const recent = $derived(
    battle.deck.discard.slice(-RECENT_CARDS).map((id) => cardFace(battle, cardOf(battle, id))),
  );
  const label = $derived(controls.isDrawHeld ? 'Reading the table…' : nextCardLabel(battle));
</script>

<div class="next">
  {#if recent.length > 0}<p class="soft truncate">Drawn: {recent.join(' · ')}</p>{/if}
  {#if !battle.result}
    <button
      class={{ primary: readyToAct(battle).length === 0 && !isComputerUp }}
      aria-keyshortcuts={isComputerUp ? undefined : 'Space'}
      onclick={() => controls.nextCard()}
    >
      {label}{#if !isComputerUp}<kbd aria-hidden="true">Space</kbd>{/if}
    </button>
  {/if}
</div>

<style>
  .next {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    margin-top: auto;
    background: var(--ground);
  }
  p {
    font-size: 0.88rem;
  }
  button {
    justify-content: space-between;
    padding: 0.85rem 0.9rem;
    font-size: 1.25rem;
  }
</style>
