<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Delete from '@lucide/svelte/icons/delete';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { eventPhrase } from '../../../../src-core/games/skedaddle/events/battle-events';
  import { lastStepOfPlay } from '../../../../src-core/games/skedaddle/flow/past-steps';
  import { findSeat } from '../../../../src-core/games/skedaddle/state/players';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import type { ComputerPlay } from '../../../features/battle/computer/computer-play.svelte';
  import TableQuestion from '../../../features/battle/computer/TableQuestion.svelte';
  import { outcomeParts } from '../../../features/battle/outcome-parts';
  import { captureKeys } from '../../../services/capture-keys';
  import { keyOf } from '../../../ui/key-reader';
  import { showPhrase } from '../../../ui/units.svelte';

  const { controls, computer }: { controls: BattleControls; computer: ComputerPlay } = $props();

  const { battle, session } = $derived(controls);
  const { advice, shown, opponent, askedSeatId } = $derived(computer);
  const isHint = $derived(!askedSeatId && advice?.isHint);
  const seatName = $derived(findSeat(battle, askedSeatId ?? advice?.seatId ?? null)?.name);
  const told = $derived(askedSeatId ? null : shown);
  const question = $derived(askedSeatId ? undefined : advice?.question);
  const mayGoBack = $derived(!askedSeatId && computer.hasAnswers);
  const mayTypeDice = $derived(told?.rolls && battle.chance.dice === 'app');
  const played = $derived(lastStepOfPlay(session.timeline));
  /** The last roll's result, which the next sentence would otherwise sweep away. */
  const news = $derived(
    !askedSeatId && played?.events.some(({ type }) => type === 'rolled')
      ? outcomeParts(played.events)
          .story.map((event) => showPhrase(eventPhrase(event)))
          .join(' ')
      : '',
  );

  /** Space is the next card everywhere else, and here must not skip the computer's go. */
  function takeKey(event: KeyboardEvent): boolean {
    const isOnButton =
      event.target instanceof Element && event.target.matches('.computer-prompt button:focus-visible');
    if (event.shiftKey) return false;
    const isAccepting = event.key === 'Enter' ? !isOnButton : event.key === ' ' && !isHint;
    if (isAccepting && !question) opponent.accept();
    else if (event.key === 'Backspace' && mayGoBack) opponent.takeBackAnswer();
    else if (keyOf(event) === 'i' && mayTypeDice) opponent.accept({ typeDice: true });
    else if (event.key === 'Escape' && isHint) opponent.dropHint();
    else return false;
    return true;
  }

  $effect(() => captureKeys(takeKey));
</script>

<section class="computer-prompt" aria-label={isHint ? 'Hint' : 'The computer'}>
  <div class="body grow" aria-live="polite">
    <p class="row top soft">
      {#if isHint}<Lightbulb />{:else}<Bot />{/if}
      <strong class="eyebrow truncate">{isHint ? `Hint for ${seatName}` : seatName}</strong>
      <span class="grow truncate" title={news}>{news}</span>
    </p>
    {#if told}
      <h2>{showPhrase(told.sentence)}</h2>
      <p class="reason">{showPhrase(told.reason)}</p>
    {:else if question}
      <TableQuestion {question} onanswer={(answer) => opponent.tell(answer)} />
    {:else if askedSeatId && session.pendingQuestion}
      <h2>{showPhrase(session.pendingQuestion.question.text)}</h2>
      <p class="reason">The computer is deciding…</p>
    {:else if advice?.decision === null}
      <h2>Nothing more is worth doing. Draw the next card.</h2>
    {:else}
      <h2 class="soft">Thinking…</h2>
    {/if}
  </div>
  <div class="ways">
    {#if told}
      <button class="primary" onclick={() => opponent.accept()}>
        {computer.due ? 'Go now' : 'Accept'}<kbd aria-hidden="true">Enter</kbd>
      </button>
      {#if mayTypeDice && !computer.due}
        <button onclick={() => opponent.accept({ typeDice: true })}>
          Type my dice<kbd aria-hidden="true">I</kbd>
        </button>
      {/if}
    {/if}
    {#if mayGoBack}
      <button title="Take back my last answer" onclick={() => opponent.takeBackAnswer()}>
        Back <Delete />
      </button>
    {/if}
    {#if isHint}
      <button onclick={() => opponent.dropHint()}>Close<kbd aria-hidden="true">Esc</kbd></button>
    {:else if battle.computerPace && told}
      <button onclick={() => opponent.setPaused(!computer.isStopped)}>
        {computer.isStopped ? 'Resume' : 'Pause'}<kbd aria-hidden="true">⇧ Space</kbd>
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    gap: 0.7rem;
    height: 100%;
    padding: 0.4rem 0.7rem 0.4rem 0.9rem;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: 0.2rem;
    overflow-y: auto;
  }
  .top {
    gap: 0.4rem;
    font-size: 0.9rem;
  }
  .top :global(svg),
  strong {
    flex: none;
    max-width: 40%;
  }
  h2 {
    font-size: 1.15rem;
    line-height: 1.15;
  }
  h2:not(.soft) {
    color: var(--accent-text);
  }
  .reason {
    font-size: 0.95rem;
    line-height: 1.15;
  }
  .ways {
    display: grid;
    flex: none;
    gap: 0.3rem;
    width: 9.4rem;
  }
  .ways:not(:has(button)) {
    display: none;
  }
  .ways button {
    justify-content: space-between;
    min-height: 0;
    padding: 0 0.65rem;
  }
</style>
