<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import { isAskedOf, openOptions, type QuestionOption } from '../../../src-core/engine/questions';
  import { eventPhrase } from '../../../src-core/games/skedaddle/events/battle-events';
  import { listed } from '../../../src-core/words';
  import { phoneSeats } from '../../services/phone-seats.svelte';
  import { captureKeys } from '../../services/capture-keys';
  import type { AnySession } from '../../services/game-session.svelte';
  import { keyOf } from '../../ui/key-reader';
  import { showPhrase } from '../../ui/units.svelte';
  import Dice from './Dice.svelte';
  import PrivateOptions from './PrivateOptions.svelte';
  import PendingStep from './PendingStep.svelte';

  interface Props {
    session: AnySession;
    /** False while a dialog is showing it. */
    showsRefusal?: boolean;
  }

  const { session, showsRefusal = true }: Props = $props();

  /** Letters, so that a die typed one too many answers nothing. Not A, which is Allow anyway. */
  const OPTION_KEYS = [...'bcdefghijlmopqrstuvwx'];
  const OWN_KEYS: Record<string, string> = { yes: 'y', no: 'n', 'pass-turn': 't' };
  const LOOK_KEY = 'k';

  const asked = $derived(session.pendingQuestion);
  const story = $derived(
    asked?.eventsSoFar
      .slice(-2)
      .map((event) => showPhrase(eventPhrase(event)) + (event.type === 'milestone' ? '.' : ''))
      .join(' '),
  );
  const lastRoll = $derived(asked?.eventsSoFar.findLast((event) => event.type === 'rolled'));
  const seats = $derived(
    session.game.seats(session.state).filter(({ id }) => asked && isAskedOf(asked.question, id)),
  );
  const seatName = $derived(listed(seats.map(({ name }) => name)));
  /** Then Enter, pressed from habit, must not pass for a player who is still choosing. */
  const isOnPhone = $derived(seats.some(({ id }) => phoneSeats.has(id)));
  // It lapses with the question.
  let isLooking: true | undefined = $derived(void asked);

  function keyFor({ id, label }: QuestionOption, index: number): string | undefined {
    // A count follows a player's own choice, never a die.
    if (/^\d$/.test(id) && id === label) return id;
    return OWN_KEYS[id] ?? OPTION_KEYS[index];
  }

  function cancel(): void {
    session.dismissRefusal();
    session.dismiss();
  }

  function takeKey(event: KeyboardEvent): boolean {
    if (!asked) return false;
    const { options, isPrivate } = asked.question;
    const { target } = event;
    const key = keyOf(event);
    const chosen = openOptions(asked.question).find((option, index) => keyFor(option, index) === key);
    if (chosen) session.choose(chosen.id);
    else if (key === 'Backspace') session.takeBackDie();
    else if (key === 'Escape') session.dismiss();
    else if (isPrivate && key === LOOK_KEY) isLooking = true;
    else if (key !== 'Enter' && key !== ' ') return false;
    else if (target instanceof HTMLElement && target.matches('.pending-step button:focus-visible'))
      target.click();
    else if (isPrivate && !isOnPhone && key === 'Enter') session.choose(options[0].id);
    return true;
  }

  $effect(() => captureKeys(takeKey));
</script>

{#if asked}
  {const { text, options, isPrivate } = $derived(asked.question)}
  <PendingStep {session} {showsRefusal} label="Question">
    <div class="body grow" aria-live="polite">
      {#if story}
        <div class="row">
          {#if lastRoll}<Dice sides={lastRoll.sides} faces={lastRoll.faces} needs={lastRoll.needs} />{/if}
          <p class="soft" title={story}>{story}</p>
        </div>
      {/if}
      <h2>{showPhrase(text)}</h2>
      <!-- Made afresh for each question, so that no button keeps the focus into the next. -->
      {#key asked}
        <div class="row wrap options">
          {#if isPrivate && isOnPhone}
            <span>Asked by phone.</span>
            <button onclick={() => session.choose(options[0].id)}>{options[0].label} for them</button>
            <button onclick={() => (isLooking = true)}>Look anyway <kbd aria-hidden="true">K</kbd></button>
          {:else if isPrivate}
            <button class="primary" onclick={() => session.choose(options[0].id)}>
              {options[0].label} <kbd aria-hidden="true">Enter</kbd>
            </button>
            <button onclick={() => (isLooking = true)}>
              Look at the hand <kbd aria-hidden="true">K</kbd>
            </button>
          {/if}
          {#each openOptions(asked.question) as option, index (option.id)}
            {#if !isPrivate || index > 0}
              {const key = $derived(keyFor(option, index))}
              <button
                title={option.detail && showPhrase(option.detail)}
                onclick={() => session.choose(option.id)}
              >
                {option.label}
                {#if key && key !== option.label}<kbd aria-hidden="true">{key.toUpperCase()}</kbd>{/if}
              </button>
            {/if}
          {/each}
        </div>
      {/key}
    </div>
    {#snippet waysOut()}
      {#if asked.given.length > 0}
        <button onclick={() => session.takeBackDie()}>Back <Delete /></button>
      {/if}
      <button onclick={cancel}>Cancel <kbd aria-hidden="true">Esc</kbd></button>
    {/snippet}
  </PendingStep>
  {#if isLooking}
    <PrivateOptions
      question={asked.question}
      {seatName}
      onchoose={(optionId) => session.choose(optionId)}
      onclose={() => (isLooking = undefined)}
    />
  {/if}
{/if}

<style>
  .body {
    display: grid;
    align-content: safe center;
    gap: 0.3rem;
    max-height: 100%;
    padding: 3px;
    overflow-y: auto;
  }
  .body :global(.dice) {
    flex: none;
    font-size: 0.9rem;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font-size: 0.85rem;
    line-height: 1.15;
  }
  h2 {
    color: var(--accent-text);
    font-size: 1.05rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .options {
    gap: 0.35rem;
  }
</style>
