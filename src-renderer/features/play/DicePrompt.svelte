<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import { showPhrase } from '../../ui/units.svelte';
  import { captureKeys } from '../../services/capture-keys';
  import Dice from './Dice.svelte';
  import type { AnySession } from '../../services/game-session.svelte';
  import { keyOf } from '../../ui/key-reader';
  import { listed } from '../../../src-core/words';
  import PendingStep from './PendingStep.svelte';
  import { asWritten, readingsOf, withDigit } from './typed-dice';
  import { eventPhrase } from '../../../src-core/games/skedaddle/events/battle-events';
  import { repeatable } from '../../ui/stray-input';

  interface Props {
    session: AnySession;
    /** False while a dialog is showing it. */
    showsRefusal?: boolean;
  }

  const { session, showsRefusal = true }: Props = $props();

  const MOST_FACES_IN_A_ROW = 6;
  /** Not A, which is Allow anyway, nor R. */
  const READING_KEYS = [...'bcdefghijklmn'];
  const roll = $derived(session.pendingRoll);
  const story = $derived(
    roll?.eventsSoFar
      .slice(-2)
      .map((event) => showPhrase(eventPhrase(event)) + (event.type === 'milestone' ? '.' : ''))
      .join(' '),
  );
  /** It tells one roll from the next. */
  const diceBefore = $derived(roll && roll.given.length - roll.faces.length);
  const digits = $derived(session.typedDigits);
  const wanted = $derived({
    sides: roll?.request.sides ?? 0,
    count: roll ? roll.request.count - roll.faces.length : 0,
  });
  const readings = $derived(readingsOf(digits, wanted));
  const isInDoubt = $derived(readings.length > 1);
  // It lapses with each die, and with the roll.
  let stray: number | undefined = $derived(void roll);

  function typeDigit(digit: string): void {
    const typed = withDigit(digits, digit, wanted);
    if (typed.faces.length > 0) session.supplyFaces(typed.faces);
    session.typedDigits = typed.digits;
    stray = typed.stray;
  }

  /** Says whether the typed digits could be made dice. */
  function settle(): boolean {
    const faces = asWritten(digits, wanted);
    if (faces?.length) session.supplyFaces(faces);
    return faces !== null;
  }

  function clickFace(face: number): void {
    if (wanted.count > 1) settle();
    session.supplyFaces([face]);
  }

  function rollTheRest(): void {
    if (settle()) session.rollForMe();
  }

  function cancel(): void {
    session.dismissRefusal();
    session.dismiss();
  }

  function takeKey(event: KeyboardEvent): boolean {
    if (!roll) return false;
    const { target } = event;
    const key = keyOf(event);
    const chosen = isInDoubt && readings[READING_KEYS.indexOf(key)];
    if (/^\d$/.test(key)) typeDigit(key);
    else if (chosen) session.supplyFaces(chosen);
    else if (key === 'Backspace') session.takeBackDie();
    else if (key === 'Escape') session.dismiss();
    else if (key === 'r') rollTheRest();
    else if (key !== 'Enter' && key !== ' ') return false;
    else if (digits && !isInDoubt) settle();
    else if (target instanceof HTMLElement && target.matches('.pending-step button:focus-visible'))
      target.click();
    else settle();
    return true;
  }

  $effect(() => captureKeys(takeKey));
</script>

{#if roll}
  {const { sides, count, purpose, needs, working } = $derived(roll.request)}
  <PendingStep {session} {showsRefusal} label="Your dice">
    <div class="grow" aria-live="polite">
      {#if story}<p class="story soft" title={story}>{story}</p>{/if}
      <h2 title={purpose}>{purpose}</h2>
      {#if working}<p class="working" title={working}>{working}</p>{/if}
    </div>
    <div class="entry">
      <div class="row tally" {@attach repeatable()}>
        <strong>Roll {count} × D{sides}{needs === undefined ? '' : `, needs ${needs}+`}</strong>
        <Dice {sides} faces={roll.faces} {needs} />
        {#if stray !== undefined}
          <span class="waiting" role="alert">A D{sides} has no {stray}</span>
        {:else if isInDoubt}
          <span class="waiting" role="status">Which?</span>
        {:else if digits}
          <span class="waiting">{digits}… <kbd>Enter</kbd> for {digits}</span>
        {:else if roll.faces.length === 0}
          <span class="soft">Type or click</span>
        {/if}
        {#if roll.given.length > 0 || digits}
          <button class="quiet" aria-label="Take back the last die" onclick={() => session.takeBackDie()}>
            <Delete />
          </button>
        {/if}
      </div>
      {#if isInDoubt}
        <div class="readings">
          {#each readings as reading, index (index)}
            <button onclick={() => session.supplyFaces(reading)}>
              {listed(reading.map(String))} <kbd aria-hidden="true">{READING_KEYS[index]?.toUpperCase()}</kbd>
            </button>
          {/each}
        </div>
      {:else}
        <div
          class="faces"
          {@attach repeatable(() => diceBefore)}
          style:--columns={sides > MOST_FACES_IN_A_ROW ? Math.ceil(sides / 2) : sides}
        >
          {#each { length: sides }, index}
            <button
              class={{ passes: needs !== undefined && index + 1 >= needs }}
              onclick={() => clickFace(index + 1)}
            >
              {index + 1}
            </button>
          {/each}
        </div>
      {/if}
    </div>
    {#snippet waysOut()}
      <button onclick={rollTheRest}>Roll for me <kbd aria-hidden="true">R</kbd></button>
      <button onclick={cancel}>Cancel <kbd aria-hidden="true">Esc</kbd></button>
    {/snippet}
  </PendingStep>
{/if}

<style>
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
  .readings {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.2rem;
    overflow: auto;
    font-size: 1.15rem;
  }
</style>
