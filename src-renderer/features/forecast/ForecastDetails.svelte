<script lang="ts">
  import type { ForecastSubject } from '../../../src-core/campaign/forecast-subject';
  import { charactersOf, lengthsOf } from '../../../src-core/games/skedaddle/computer/forecast-figures';
  import { setUpGame } from '../../../src-core/games/skedaddle/computer/match-up';
  import type { BattleTally } from '../../../src-core/games/skedaddle/computer/tally';
  import { objectiveText } from '../../../src-core/games/skedaddle/scenario/words';
  import { counted } from '../../../src-core/words';
  import Dialog from '../../ui/Dialog.svelte';
  import Chances from './Chances.svelte';
  import FallMap from './FallMap.svelte';

  interface Props {
    subject: ForecastSubject;
    tally: BattleTally;
    caption: string;
    onclose: () => void;
  }

  const { subject, tally, caption, onclose }: Props = $props();
  const { matchUp, sides } = $derived(subject);

  // As the scenario sets it out, with its markers and buildings.
  const layout = $derived({ ...matchUp.layout, ...setUpGame(matchUp, '', 0).start.table });
  const { mean, shortest, longest } = $derived(lengthsOf(tally));
  const commonest = $derived(Math.max(...tally.lengths));
  const objectives = $derived.by(() => {
    const { scenario } = matchUp;
    if (!scenario) return [];
    const texts = scenario.objectives.map((objective) => objectiveText(scenario, objective));
    return tally.points.some((points) => points[texts.length]) ? [...texts, 'From events.'] : texts;
  });

  const posseSize = (side: number): number =>
    'drawn' in matchUp.sides ? Infinity : (matchUp.sides[side]?.posse.length ?? 0);
  const percent = (count: number, outOf: number): string => `${Math.round((100 * count) / outOf)}%`;
</script>

<Dialog title="The forecast" widthRem={76} {onclose}>
  <div class="columns">
    <div class="stack">
      <Chances {subject} {tally} />
      <section aria-label="Length">
        <h3 class="eyebrow">Length</h3>
        <p>
          {mean.toFixed(1)} turns on average; most last
          {shortest === longest ? shortest : `${shortest} to ${longest}`}.
          {#if tally.stalls > 0}{counted(tally.stalls, 'battle')} stalled with no winner.{/if}
        </p>
        <ol class="lengths" aria-hidden="true">
          {#each tally.lengths.slice(1) as count, index (index)}
            <li title="{counted(index + 1, 'turn')}: {percent(count, tally.games)}">
              <span style:height="{(2.2 * count) / commonest}rem"></span>
              {tally.lengths.length <= 25 || index % 5 === 4 ? index + 1 : '\u00a0'}
            </li>
          {/each}
        </ol>
      </section>
      {#if objectives.length > 0}
        <table aria-label="Objectives">
          <thead>
            <tr>
              <th class="eyebrow">Points in an average battle</th>
              {#each sides as { name, colour }, side (side)}
                <th class="truncate side" title={name} style:color="var(--side-{colour}-text)">{name}</th>
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each objectives as text, index (index)}
              <tr>
                <td>{text}</td>
                {#each tally.points as points, side (side)}
                  <td>{((points[index] ?? 0) / tally.games).toFixed(1)}</td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
      <div class="posses">
        {#each sides as { name, colour }, side (side)}
          <table aria-label={name}>
            <thead>
              <tr>
                <th class="truncate" title={name} style:color="var(--side-{colour}-text)">{name}</th>
                <th class="soft" title="Not killed">Survives</th>
                <th class="soft" title="Survives by skedaddling">Flees</th>
                <th class="soft" title="In an average battle">Kills</th>
              </tr>
            </thead>
            <tbody>
              {#each charactersOf(tally, side, 'drawn' in matchUp.sides) as one, index (index)}
                <tr>
                  <td class="truncate" title={one.name}>
                    {one.name}
                    {#if one.place >= posseSize(side)}
                      <span class="soft note">joins in {percent(one.games, tally.games)}</span>
                    {/if}
                  </td>
                  <td>{percent(one.games - one.died, one.games)}</td>
                  <td>{percent(one.fled, one.games)}</td>
                  <td>{(one.kills / one.games).toFixed(1)}</td>
                </tr>
              {/each}
            </tbody>
          </table>
        {/each}
      </div>
    </div>
    <section class="stack falls" aria-label="Where people fall">
      <h3 class="eyebrow">Where people fall</h3>
      <FallMap {layout} falls={tally.falls} />
      <p class="soft note">
        {counted(tally.games, 'battle')}. {caption} Every side plays as a gunhand, and people play differently.
        The margin is a 95% interval.
      </p>
    </section>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 32rem;
    align-items: start;
    gap: 1.5rem;
  }
  .stack {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
  }
  .falls {
    position: sticky;
    top: 0;
    gap: 0.4rem;
  }
  .lengths {
    display: flex;
    align-items: end;
    gap: 2px;
    height: 3.5rem;
    color: var(--text-soft);
    font-size: 0.76rem;
    text-align: center;
  }
  .lengths li {
    flex: 0 1 2.2rem;
    min-width: 0;
  }
  .lengths span {
    display: block;
    min-height: 1px;
    border-radius: 2px 2px 0 0;
    background: var(--accent);
  }
  .posses {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 0.9rem 1.5rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.12rem 0 0.12rem 0.7rem;
    border-bottom: 1px solid var(--raised-hover);
    text-align: right;
  }
  tr > :first-child {
    width: 100%;
    max-width: 0;
    padding-left: 0;
    text-align: left;
  }
  th.soft,
  .note {
    font-size: 0.85rem;
    font-weight: 400;
  }
  .side {
    max-width: 5.5rem;
  }
</style>
