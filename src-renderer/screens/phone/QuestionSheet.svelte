<script lang="ts">
  import { openOptions, type Question } from '../../../src-core/engine/questions';
  import { eventPhrase } from '../../../src-core/games/skedaddle/events/battle-events';
  import type { PhoneClient } from '../../../src-core/phones/phone-client';
  import { showPhrase } from '../../ui/units.svelte';
  import Sheet from './Sheet.svelte';

  const { phone, question }: { phone: PhoneClient; question: Question } = $props();

  const plain = $derived(openOptions(question));
  const cards = $derived(question.options.filter((option) => !plain.includes(option)));
  const story = $derived(
    phone.eventsSoFar
      .filter(({ type }) => type !== 'milestone')
      .slice(-2)
      .map((event) => showPhrase(eventPhrase(event)))
      .join(' '),
  );
</script>

<Sheet label="Question">
  {#if story}<p class="soft">{story}</p>{/if}
  <h2>{showPhrase(question.text)}</h2>
  {#each cards as { id, label, detail } (id)}
    <article class="parchment">
      <h3 class="display">{label}</h3>
      <p>{showPhrase(detail ?? '')}</p>
      <button class="primary" aria-label="Play {label}" onclick={() => phone.choose(id)}>Play</button>
    </article>
  {/each}
  {#if question.isPrivate}
    <p class="soft">
      {cards.length > 0
        ? 'Only you can see this.'
        : 'You hold no card that fits, but nobody else knows that.'}
    </p>
  {/if}
  <div class={['row wrap', { passes: question.isPrivate }]}>
    {#each plain as { id, label, detail: more } (id)}
      <!-- The ways to pass are the same every time, and the cards need the room. -->
      {const detail = $derived(question.isPrivate ? undefined : more)}
      <button class={{ detailed: detail }} onclick={() => phone.choose(id)}>
        {label}
        {#if detail}<small>{showPhrase(detail)}</small>{/if}
      </button>
    {/each}
  </div>
</Sheet>

<style>
  h2 {
    color: var(--accent-text);
    font-size: 1.15rem;
    line-height: 1.2;
  }
  h3 {
    font-size: 1.15rem;
  }
  div button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0;
    min-width: 3rem;
  }
  div .detailed {
    flex-basis: 100%;
  }
  .passes {
    position: sticky;
    bottom: -0.8rem;
    margin: -0.4rem 0 -0.8rem;
    padding: 0.4rem 0 0.8rem;
    background: var(--panel);
  }
  small {
    font-weight: 400;
  }
</style>
