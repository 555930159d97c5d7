<script lang="ts">
  import { cardNamed, playerAt } from '../../../../src-core/games/saloon/raging-gun-battle/state';
  import { bindKeys } from '../../../ui/keys';
  import CardFace from './CardFace.svelte';
  import type { Controls } from './controls.svelte';
  import { cardText } from './words';

  const { controls, seat }: { controls: Controls; seat: number } = $props();

  const KEYS = [...'1234567890'];
  const MOST_IN_ONE_ROW = 10;
  const TYPE_ORDER = 'GBXADCN';

  const { table } = $derived(controls);
  const player = $derived(playerAt(table, seat));
  const cards = $derived(
    player.hand
      .map((name) => cardNamed(table, name))
      .sort((one, other) => TYPE_ORDER.indexOf(one.type) - TYPE_ORDER.indexOf(other.type)),
  );
  const columns = $derived(Math.ceil(cards.length / (cards.length > MOST_IN_ONE_ROW ? 2 : 1)) || 1);
  const isDiscarding = $derived(controls.mayPlay && table.stage.kind === 'discard');

  let list: HTMLElement;

  function chooseAt(index: number): void {
    const card = cards[index];
    if (card && !controls.session.pendingRoll) controls.choose(card.name);
  }

  function moveFocus(by: number): void {
    const buttons = [...list.querySelectorAll('button')];
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons.at(at < 0 ? Math.min(by, 0) : (at + by) % buttons.length)?.focus();
  }

  $effect(() =>
    bindKeys({
      ...Object.fromEntries(KEYS.map((key, index) => [key, () => chooseAt(index)])),
      ArrowLeft: () => moveFocus(-1),
      ArrowRight: () => moveFocus(1),
    }),
  );
</script>

<ul aria-label="{player.name}’s hand" style:--columns={columns} bind:this={list}>
  {#each cards as card, index (card.name)}
    {const objection = $derived(controls.whyNotChoose(card.name))}
    <li>
      <button
        class={{ idle: objection !== null, ready: objection === null && !isDiscarding }}
        aria-pressed={isDiscarding ? controls.marked.includes(card.name) : undefined}
        title={objection}
        onclick={() => controls.choose(card.name)}
      >
        <span class="visually-hidden">{card.name}: {cardText(card)}</span>
        <span aria-hidden="true"><CardFace {card} key={KEYS[index]} /></span>
      </button>
    </li>
  {:else}
    <li class="none soft">No cards in hand</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, min(9.6rem, 68cqh)));
    gap: 0.35rem;
    justify-content: center;
    height: min(100%, 14rem);
  }
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    border: none;
    transition: translate 0.1s;
  }
  .ready {
    box-shadow: 0 0 0 2px var(--accent);
    translate: 0 -0.25rem;
  }
  .ready:hover {
    translate: 0 -0.5rem;
  }
  button:focus-visible {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }
  .idle {
    filter: brightness(0.8) saturate(0.7);
    cursor: default;
  }
  :global([data-theme='light']) .idle {
    filter: saturate(0.35) brightness(0.96);
  }
  [aria-pressed='true']::after {
    position: absolute;
    inset: 0;
    padding-top: 1.7rem;
    border: 3px solid var(--bad);
    border-radius: inherit;
    background: color-mix(in srgb, var(--ink) 65%, transparent);
    color: var(--parchment);
    content: 'Discard' / '';
    font-family: var(--font-display);
    font-weight: 400;
  }
  .none {
    place-self: center;
  }
</style>
