<script lang="ts">
  import { pawnAndPint } from '../../../../src-core/games/saloon/pawn-and-pint/game';
  import type { Row } from '../../../../src-core/games/saloon/pawn-and-pint/rules';
  import { rowText } from '../../../../src-core/games/saloon/pawn-and-pint/words';

  const { chart, face }: { chart: Row[]; face?: number } = $props();
</script>

<section aria-label="Marksman Chart">
  <h2 class="display">The Marksman Chart</h2>
  <ol>
    {#each chart as row, index (index)}
      <li aria-current={face === index + 1}>
        <span class="display">{index + 1}</span>
        <p><strong>{row.name}</strong> {rowText(row)}</p>
      </li>
    {/each}
  </ol>
  <small>{pawnAndPint.credit}</small>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    min-height: 0;
    padding: 0.5rem 0.6rem;
    border-radius: 0.3rem;
    outline: 1px solid var(--ink-soft);
    outline-offset: -0.25rem;
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
  }
  h2 {
    color: var(--ink-red);
    font-size: 1.25rem;
    text-align: center;
  }
  ol {
    display: grid;
    flex: 1;
  }
  li {
    display: grid;
    grid-template-columns: 2.4rem 1fr;
    align-items: center;
    border-top: 1px solid var(--parchment-shade);
    transition: background 0.2s;
  }
  li[aria-current='true'] {
    border-radius: 0.3rem;
    background: var(--ink-red);
    color: var(--parchment);
  }
  span {
    font-size: 1.2rem;
    text-align: center;
  }
  p {
    font-size: 0.88rem;
    line-height: 1.12;
  }
  strong {
    display: block;
    font-size: 1rem;
  }
  small {
    color: var(--ink-soft);
    font-size: 0.74rem;
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
  }
</style>
