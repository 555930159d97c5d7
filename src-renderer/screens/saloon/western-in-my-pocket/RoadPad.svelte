<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { type Side, SIDES } from '../../../../src-core/games/saloon/western-in-my-pocket/compass';
  import type { Exit } from '../../../../src-core/games/saloon/western-in-my-pocket/roads';
  import { lookUp, type Rules } from '../../../../src-core/games/saloon/western-in-my-pocket/rules';

  interface Props {
    rules: Rules;
    exits: Exit[];
    /** "Go", "Gallop" or "Skedaddle". */
    verb: string;
    cost: string | null;
    ongo: (side: Side) => void;
  }

  const { rules, exits, verb, cost, ongo }: Props = $props();

  function whereTo(exit: Exit | undefined): string {
    if (exit?.kind === 'known') return ` to ${lookUp(rules.tiles, exit.to.id).name}`;
    return exit?.kind === 'alley' ? ' by an alley, for a card' : '';
  }
</script>

<div class="pad" role="group" aria-label="Roads">
  {#each SIDES as side, quarterTurns (side)}
    {const exit = $derived(exits.find((way) => way.side === side))}
    {const label = $derived(`${verb} ${side}${whereTo(exit)}`)}
    <button
      style:grid-area={side}
      aria-label={label}
      title={label}
      disabled={!exit}
      onclick={() => ongo(side)}
    >
      <ArrowUp style="rotate: {quarterTurns * 90}deg" />
    </button>
  {/each}
  <p><b>{verb}</b>{cost ? `: ${cost}` : ''}</p>
</div>

<style>
  .pad {
    display: grid;
    flex: none;
    grid-template: 'verb verb verb' auto '. north .' 2.3rem 'west south east' 2.3rem / 2.8rem 2.8rem 2.8rem;
    gap: 0.2rem;
  }
  button {
    padding: 0;
  }
  button:enabled {
    border-color: var(--accent-text);
    color: var(--accent-text);
  }
  p {
    grid-area: verb;
    font-size: 0.9rem;
    text-align: center;
    white-space: nowrap;
  }
</style>
