<script lang="ts">
  import type { ForecastSubject } from '../../../src-core/campaign/forecast-subject';
  import { campsOf, winsOf } from '../../../src-core/games/skedaddle/computer/chances';
  import { type BattleTally, shareOf } from '../../../src-core/games/skedaddle/computer/tally';
  import { listed } from '../../../src-core/words';

  interface Props {
    subject: ForecastSubject;
    tally: BattleTally;
    /** Leaves the draws out. */
    ofDecided?: boolean;
  }

  const { subject, tally, ofDecided = false }: Props = $props();

  const points = (share: number): number => Math.round(share * 100);
  const games = $derived(tally.games - (ofDecided ? tally.draws : 0));
  const camps = $derived(
    campsOf(subject.matchUp).map((camp) => {
      const sides = camp.flatMap((side) => subject.sides[side] ?? []);
      const { share, low, high } = shareOf(winsOf(tally, camp), games);
      const name = listed(sides.map((side) => side.name));
      return { name, colour: sides[0]?.colour, share, margin: Math.max(share - low, high - share) };
    }),
  );
  const drawShare = $derived(ofDecided || games === 0 ? 0 : tally.draws / games);
</script>

<div class="chances">
  <ul aria-label="Chances of winning">
    {#each camps as { name, colour, share, margin }, index (index)}
      <li style:order={2 * index}>
        <span class="truncate" title={name} style:color="var(--side-{colour}-text)">{name}</span>
        {#if games > 0}
          <strong>{points(share)}%</strong> <span class="soft margin">±{points(margin)}</span>
        {:else}
          <strong class="soft">…</strong>
        {/if}
      </li>
    {/each}
    {#if drawShare > 0}
      <li class="soft" style:order={2 * camps.length - 3}>Draw {points(drawShare) || '<1'}%</li>
    {/if}
  </ul>
  <div class="bar" aria-hidden="true">
    {#each camps as { colour, share }, index (index)}
      <span style:order={2 * index} style:flex-grow={share} style:background="var(--side-{colour})"></span>
    {/each}
    <span style:order={2 * camps.length - 3} style:flex-grow={drawShare}></span>
  </div>
</div>

<style>
  .chances {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }
  ul {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.8rem;
    font-variant-numeric: tabular-nums;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 0.3rem;
    min-width: 0;
    white-space: nowrap;
  }
  li.soft {
    flex: none;
  }
  .truncate {
    font-weight: 650;
  }
  .margin {
    font-size: 0.85rem;
  }
  .bar {
    display: flex;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--line);
  }
</style>
