<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { listed } from '../../../../src-core/words';
  import type { SideScore } from '../../../../src-core/games/skedaddle/scenario/score';
  import { repeatable } from '../../../ui/stray-input';

  interface Props {
    score: SideScore;
    role: string | null;
    onadjust: (points: number) => void;
  }

  const { score, role, onadjust }: Props = $props();
  const { side, total, lines } = $derived(score);
</script>

<section aria-label="Score of {side.name}" style:border-top-color="var(--side-{side.colour})">
  <header class="row" {@attach repeatable()}>
    <h3 class="grow truncate" style:color="var(--side-{side.colour}-text)">
      {side.name}
      {#if role}<small class="soft">{role}</small>{/if}
    </h3>
    <button aria-label="Take a point from {side.name}" onclick={() => onadjust(-1)}><Minus /></button>
    <strong class="total" aria-live="polite">{total}</strong>
    <button aria-label="Give {side.name} a point" onclick={() => onadjust(1)}><Plus /></button>
  </header>
  <ul>
    {#each lines as { points, working, names }, index (index)}
      <li>
        <span class="grow">{working} <small class="soft">{listed(names)}</small></span>
        <strong>{points}</strong>
      </li>
    {:else}
      <li class="soft">Nothing yet</li>
    {/each}
  </ul>
</section>

<style>
  section {
    padding: 0.4rem 0.7rem 0.5rem;
    border-top: 0.3rem solid;
    border-radius: var(--radius);
    background: var(--ground);
  }
  header {
    gap: 0.25rem;
  }
  h3 {
    font-size: 1.1rem;
  }
  small {
    display: block;
    font-size: 0.82rem;
    font-weight: 400;
  }
  button {
    padding: 0.35rem;
  }
  .total {
    font-weight: 800;
    min-width: 2.2rem;
    font-size: 1.9rem;
    text-align: center;
  }
  li {
    display: flex;
    gap: 0.5rem;
    margin-top: 0.25rem;
    overflow-wrap: anywhere;
  }
</style>
