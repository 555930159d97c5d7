<script lang="ts">
  import { openOptions, type Question } from '../../../src-core/engine/questions';
  import Dialog from '../../ui/Dialog.svelte';
  import { keyOf } from '../../ui/key-reader';
  import { showPhrase } from '../../ui/units.svelte';

  interface Props {
    question: Question;
    seatName: string | undefined;
    onchoose: (optionId: string) => void;
    onclose: () => void;
  }

  const { question, seatName, onchoose, onclose }: Props = $props();

  const [pass] = $derived(question.options);
  const cards = $derived(question.options.filter((option) => !openOptions(question).includes(option)));
  let isShown = $state(false);

  function choose(optionId: string): void {
    const answer = onchoose;
    onclose();
    answer(optionId);
  }

  /** The screen's keys rest under a dialog, so these are answered here. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    const card = isShown ? cards[Number(key) - 1] : undefined;
    if (card) choose(card.id);
    else if (key === 's') isShown = true;
    else if (key === 'Enter' && !(event.target instanceof HTMLButtonElement)) choose(pass.id);
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<Dialog title="Play a card in answer" widthRem={44} {onclose}>
  <p>{showPhrase(question.text)}</p>
  <!-- As tall with cards as without, so that its shape tells an onlooker nothing. -->
  <div class="hand">
    {#if !isShown}
      <p class="soft">Hands are secret. Turn the screen your way first.</p>
      <button onclick={() => (isShown = true)}>
        Show the cards of {seatName} <kbd aria-hidden="true">S</kbd>
      </button>
    {:else if cards.length === 0}
      <p class="soft">No card in this hand can be played now.</p>
    {:else}
      <ul aria-label="Cards that can be played now">
        {#each cards as { id, label, detail }, index (id)}
          <li>
            <h3 class="display">{label}</h3>
            <p>{showPhrase(detail ?? '')}</p>
            <button class="primary" aria-label="Play {label}" onclick={() => choose(id)}>
              Play {#if index < 9}<kbd aria-hidden="true">{index + 1}</kbd>{/if}
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  </div>
  {#snippet footer()}
    <button onclick={() => choose(pass.id)}>{pass.label} <kbd aria-hidden="true">Enter</kbd></button>
  {/snippet}
</Dialog>

<style>
  .hand {
    display: grid;
    place-items: center;
    align-content: safe center;
    gap: 0.8rem;
    height: 15.5rem;
    overflow-y: auto;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
    width: 12.5rem;
    min-height: 14.5rem;
    padding: 0.7rem;
    border-top: 0.5rem solid var(--accent);
    border-radius: 0.7rem;
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 1.15rem;
    line-height: 1.15;
  }
  li button {
    margin-top: auto;
  }
</style>
