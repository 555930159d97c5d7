<script lang="ts">
  import type { Call } from '../../../../src-core/games/skedaddle/flow/player-call';

  const { call }: { call: Call } = $props();

  const WANTS = {
    card: 'Your card',
    joker: 'Your joker',
    orders: 'Your orders',
    ordered: 'On orders',
    answer: 'Your answer',
  };
  /** With more letters than this, a name is set smaller. */
  const ROOMY_LETTERS = 9;
</script>

<p
  class={['call row', call.wants]}
  role="status"
  aria-label="Player"
  style:--side="var(--side-{call.colour})"
  style:--lettering="var(--side-{call.colour}-lettering, #fff)"
>
  <strong class={['display grow', { long: call.names.length > ROOMY_LETTERS }]}>{call.names}</strong>
  <span>{WANTS[call.wants]}</span>
</p>

<style>
  .call {
    height: 2.7em;
    padding: 0 0.8rem;
    border-radius: 0.6rem;
    background: var(--side);
    color: var(--lettering);
  }
  .answer {
    outline: 3px solid var(--accent-text);
  }
  strong {
    display: -webkit-box;
    overflow: hidden;
    font-size: 1.9em;
    line-height: 1.25;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
  .long {
    font-size: 1.2em;
    line-height: 1.1;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  span {
    width: min-content;
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.05;
    text-align: right;
  }
</style>
