<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import { showPhrase } from '../../ui/units.svelte';
  import { captureKeys } from '../../services/capture-keys';
  import Dice from './Dice.svelte';
  import type { AnySession } from '../../services/game-session.svelte';
  import { NO_DICE, settle, type TypedDice, withDigit, withFace, withoutLast } from './typed-dice';
  import { eventPhrase } from '../../../src-core/games/skedaddle/events/battle-events';

  const { session }: { session: AnySession } = $props();

  const MOST_FACES_IN_A_ROW = 6;
  const roll = $derived(session.pendingRoll);
  const story = $derived(
    roll?.eventsSoFar
      .slice(-2)
      .map((event) => showPhrase(eventPhrase(event)) + (event.type === 'milestone' ? '.' : ''))
      .join(' '),
  );
  // A fresh object for each roll, so that what was typed for one never carries into the next.
  let typed: TypedDice = $derived(roll ? { ...NO_DICE } : NO_DICE);

  function update(next: TypedDice): void {
    if (roll && next.faces.length >= roll.request.count)
      session.supplyFaces(next.faces.slice(0, roll.request.count));
    else typed = next;
  }

  function rollTheRest(): void {
    session.supplyFaces([...settle(typed).faces]);
    session.rollForMe();
  }

  function takeKey({ key, target }: KeyboardEvent): boolean {
    if (!roll) return false;
    if (/^\d$/.test(key)) update(withDigit(typed, Number(key), roll.request.sides));
    else if (key === 'Backspace') update(withoutLast(typed));
    else if (key === 'Escape') session.dismiss();
    else if (key.toLowerCase() === 'r') rollTheRest();
    else if (key !== 'Enter' && key !== ' ') return false;
    else if (typed.tens !== null) update(settle(typed));
    else if (target instanceof HTMLElement && target.matches('.dice-prompt button:focus-visible'))
      target.click();
    return true;
  }

  $effect(() => captureKeys(takeKey));
</script>

{#if roll}
  {const { sides, count, purpose, needs, working } = $derived(roll.request)}
  <section class="dice-prompt" aria-label="Your dice">
    <div class="grow" aria-live="polite">
      {#if story}<p class="story soft" title={story}>{story}</p>{/if}
      <h2 title={purpose}>{purpose}</h2>
      {#if working}<p class="working" title={working}>{working}</p>{/if}
    </div>
    <div class="entry">
      <div class="row tally">
        <strong>Roll {count} × D{sides}{needs === undefined ? '' : `, needs ${needs}+`}</strong>
        <Dice {sides} faces={typed.faces} {needs} />
        {#if typed.tens !== null}
          <span class="waiting">{typed.tens}… <kbd>Enter</kbd> for {typed.tens}</span>
        {:else if typed.stray !== undefined}
          <span class="waiting" role="alert">A D{sides} has no {typed.stray}</span>
        {:else if typed.faces.length === 0}
          <span class="soft">Type or click</span>
        {/if}
        {#if typed.faces.length > 0}
          <button
            class="quiet"
            aria-label="Take back the last die"
            onclick={() => update(withoutLast(typed))}
          >
            <Delete />
          </button>
        {/if}
      </div>
      <div class="faces" style:--columns={sides > MOST_FACES_IN_A_ROW ? Math.ceil(sides / 2) : sides}>
        {#each { length: sides }, index}
          <button
            class={{ passes: needs !== undefined && index + 1 >= needs }}
            onclick={() => update(withFace(typed, index + 1))}
          >
            {index + 1}
          </button>
        {/each}
      </div>
    </div>
    <div class="ways-out">
      <button onclick={rollTheRest}>Roll for me <kbd aria-hidden="true">R</kbd></button>
      <button onclick={() => session.dismiss()}>Cancel <kbd aria-hidden="true">Esc</kbd></button>
    </div>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.9rem;
    min-width: 0;
    height: 100%;
  }
  h2,
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 1.15;
  }
  h2 {
    margin: 0.15rem 0;
    color: var(--accent-text);
    font-size: 1.05rem;
  }
  p {
    font-size: 0.85rem;
  }
  .entry {
    display: grid;
    flex: none;
    grid-template-rows: 1.6rem 4.4rem;
    gap: 0.2rem;
    width: 21rem;
  }
  .tally {
    font-size: 0.88rem;
    white-space: nowrap;
  }
  .tally :global(.dice) {
    flex-wrap: nowrap;
    justify-content: flex-end;
    overflow: hidden;
  }
  .waiting {
    color: var(--accent-text);
    font-weight: 700;
  }
  .faces {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 0.2rem;
  }
  .faces button {
    padding: 0;
    font-size: 1.25rem;
    font-weight: 750;
  }
  .faces .passes {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .faces .passes:hover {
    filter: brightness(1.25);
  }
  .ways-out {
    display: grid;
    flex: none;
    gap: 0.4rem;
  }
  .ways-out button {
    justify-content: space-between;
  }
</style>
