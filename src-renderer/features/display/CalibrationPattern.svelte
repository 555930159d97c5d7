<script lang="ts">
  import { toInches } from '../../../src-core/geometry/units';
  import { clamp } from '../../../src-core/numbers';

  const { pixelsPerInch }: { pixelsPerInch: number } = $props();

  const POKER_CARD_INCHES = { width: 2.5, height: 3.5 };
  const MARGIN_INCHES = 0.4;
  const LONGEST_RULER_INCHES = 36;
  const CENTIMETRE = toInches(1, 'centimetres');

  let widthPixels = $state(0);

  // The longer the ruler, the smaller the error.
  const inches = $derived(
    clamp(Math.floor(widthPixels / pixelsPerInch - 4 * MARGIN_INCHES), 1, LONGEST_RULER_INCHES),
  );
  const quarters = $derived(Array.from({ length: inches * 4 + 1 }, (_, index) => index / 4));
  const centimetres = $derived(
    Array.from({ length: Math.floor(inches / CENTIMETRE) + 1 }, (_, index) => index),
  );
  const rulerInches = $derived(inches + 2 * MARGIN_INCHES);
</script>

<section aria-label="Calibration" bind:clientWidth={widthPixels}>
  <h1 class="display">Match a tape or a card</h1>
  <svg
    class="ruler"
    role="img"
    aria-label="A ruler of {inches} inches"
    width={rulerInches * pixelsPerInch}
    height={2 * pixelsPerInch}
    viewBox="{-MARGIN_INCHES} 0 {rulerInches} 2"
  >
    {#each quarters as x (x)}
      <path d="M{x} 0v{x % 1 === 0 ? 0.5 : x % 0.5 === 0 ? 0.32 : 0.2}" />
      {#if x % 1 === 0}<text {x} y="0.9" font-size="0.42">{x}″</text>{/if}
    {/each}
    {#each centimetres as count (count)}
      <path d="M{count * CENTIMETRE} 2v{count % 5 === 0 ? -0.4 : -0.2}" />
      {#if count % 5 === 0}<text x={count * CENTIMETRE} y="1.5" font-size="0.32">{count || 'cm'}</text>{/if}
    {/each}
  </svg>
  <div
    class="card display"
    role="img"
    aria-label="A poker card"
    style:width="{POKER_CARD_INCHES.width}em"
    style:height="{POKER_CARD_INCHES.height}em"
    style:font-size="{pixelsPerInch}px"
  >
    A♠
  </div>
  <p class="soft">A poker card is 2½″ by 3½″. A bridge card is as tall, but narrower.</p>
</section>

<style>
  section {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: 1rem;
    background: var(--ground-deep);
  }
  section > * {
    flex: none;
  }
  h1 {
    color: var(--accent-text);
  }
  .ruler {
    background: var(--parchment);
  }
  path {
    stroke: var(--ink);
    stroke-width: 1.5px;
    vector-effect: non-scaling-stroke;
  }
  text {
    fill: var(--ink);
    font-weight: 700;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
  .card {
    display: grid;
    place-content: center;
    border-radius: 0.125em;
    background: var(--parchment);
    color: var(--ink);
  }
</style>
