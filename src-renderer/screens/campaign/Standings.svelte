<script lang="ts">
  import { paidAftermaths, standings } from '../../../src-core/campaign/standings';
  import { MOST_SIDES } from '../../../src-core/games/skedaddle/state/battle-state';
  import { sideColours } from '../../../src-core/games/skedaddle/turn/setup';
  import { formatCents } from '../../../src-core/reading/money';
  import type { CampaignSession } from '../../services/campaign-session';
  import Segmented from '../../ui/Segmented.svelte';
  import EmptyNote from './EmptyNote.svelte';
  import NoWarbands from './NoWarbands.svelte';
  import ProgressChart from './ProgressChart.svelte';

  const MEASURES = [
    { value: 'points', name: 'Points' },
    { value: 'earnedCents', name: 'Takings' },
  ] as const;

  const { session }: { session: CampaignSession } = $props();
  const rows = $derived(standings(session.state));
  const battles = $derived(paidAftermaths(session.state).map(({ title }) => title));
  const { winPoints, drawPoints } = $derived(session.state.chronicle.rules.settings);

  let measure = $state<(typeof MEASURES)[number]['value']>('points');
  // As on the table, where a battle's few sides have a colour each.
  const colours = $derived(
    sideColours(session.state.warbands.slice(0, MOST_SIDES).map(({ allegiance }) => allegiance)),
  );
  const series = $derived(
    rows
      .filter(({ won, drew, lost }) => won + drew + lost > 0)
      .map(({ warband, progress }) => ({
        name: warband.name,
        style: session.state.warbands.indexOf(warband),
        totals: progress[measure],
      })),
  );
</script>

<header class="row">
  <h1 class="display grow">Standings</h1>
  <p class="soft">{winPoints.value} for a win, {drawPoints.value} for a draw. Kills break ties.</p>
</header>
{#if rows.length > 0}
  <div class="panel">
    <table aria-label="Standings">
      <thead>
        <tr class="eyebrow">
          <th class="tight">Place</th><th>Warband</th>
          {#each ['Won', 'Drew', 'Lost', 'Kills', 'Cash', 'Points'] as heading (heading)}<th class="number">
              {heading}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { warband, place, won, drew, lost, kills, cashCents, points } (warband.id)}
          <tr>
            <td class="display">{place}</td>
            <th scope="row">{warband.name}</th>
            {#each [won, drew, lost, kills, formatCents(cashCents)] as cell, index (index)}<td class="number">
                {cell}
              </td>{/each}
            <td class="number display">{points}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if series.length > 0}
    <section class="panel chart">
      <header class="row">
        <h2 class="eyebrow grow">Battle by battle</h2>
        <Segmented label="Chart" options={MEASURES} value={measure} onchange={(value) => (measure = value)} />
      </header>
      <ProgressChart {series} {colours} {battles} format={measure === 'points' ? String : formatCents} />
    </section>
  {:else}
    <EmptyNote title="Nothing to chart yet">
      Pay out the aftermath of a battle, and the race begins.
    </EmptyNote>
  {/if}
{:else}
  <NoWarbands />
{/if}

<style>
  table .number {
    padding-left: 1.6rem;
  }
  .chart {
    display: grid;
    flex: 1 0 20rem;
    grid-template-rows: auto minmax(0, 1fr);
  }
</style>
