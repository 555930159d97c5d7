<script lang="ts">
  import { untrack } from 'svelte';
  import type { ForecastSubject, NewPosses } from '../../../src-core/campaign/forecast-subject';
  import { FORECAST_GAMES } from '../../../src-core/games/skedaddle/computer/chances';
  import type { Proposal } from '../../../src-core/games/skedaddle/computer/even-up';
  import { counted } from '../../../src-core/words';
  import Chances from './Chances.svelte';
  import EvenUpDialog from './EvenUpDialog.svelte';
  import ForecastDetails from './ForecastDetails.svelte';
  import { Forecaster } from './forecaster.svelte';

  interface Props {
    subject: ForecastSubject;
    /** Puts the posses in the form, and returns the way to take them back. */
    onapply: (posses: NewPosses) => () => void;
  }

  const { subject, onapply }: Props = $props();

  let dialog = $state<'more' | 'even-up'>();
  let applied = $state.raw<{ key: string; count: number; takeBack: () => void }>();

  const key = $derived(JSON.stringify(subject.matchUp));
  const forecaster = $derived(new Forecaster(JSON.parse(key)));
  const { tally, work, failure } = $derived(forecaster);
  const caption = $derived(`Computer play of ${subject.words}, under the rules in force.`);

  $effect(() => {
    const current = forecaster;
    untrack(() => current.forecast());
    return () => current.stop();
  });

  function apply({ changes, matchUp }: Proposal): void {
    const posses = matchUp.sides.map(({ posse }, place) =>
      changes.some(({ side }) => side === place) ? structuredClone(posse) : undefined,
    );
    dialog = undefined;
    const takeBack = onapply(posses);
    applied = { key, count: changes.length, takeBack };
  }
</script>

<section aria-label="Forecast" aria-busy={work === 'forecast'}>
  <div class="chances">
    <Chances {subject} {tally} />
    {#if failure}
      <p class="failure" role="alert">{failure}</p>
    {:else}
      <p class="soft">
        {forecaster.isComplete ? tally.games : `${tally.games} of ${FORECAST_GAMES}`} battles. {caption}
      </p>
    {/if}
  </div>
  <div class="row">
    {#if work === 'forecast'}
      <button class="pause" onclick={() => forecaster.stop()}>Stop</button>
    {:else if !forecaster.isComplete}
      <button class="pause" onclick={() => forecaster.forecast()}>Go on</button>
    {/if}
    <button disabled={tally.games === 0} onclick={() => (dialog = 'more')}>More…</button>
    {#if applied?.key === key}
      <button onclick={applied.takeBack}>Take back {counted(applied.count, 'change')}</button>
    {:else if subject.sides.some(({ freedom }) => freedom !== 'none')}
      <button onclick={() => (dialog = 'even-up')}>Even it up…</button>
    {/if}
  </div>
</section>
{#if dialog === 'more' && tally.games > 0}
  <ForecastDetails {subject} {tally} {caption} onclose={() => (dialog = undefined)} />
{:else if dialog === 'even-up'}
  <EvenUpDialog {subject} {forecaster} onapply={apply} onclose={() => (dialog = undefined)} />
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.3rem 1rem;
  }
  .chances {
    flex: 1 1 28rem;
    min-width: 0;
  }
  p {
    margin-top: 0.15rem;
    font-size: 0.85rem;
    font-variant-numeric: tabular-nums;
  }
  .failure {
    color: var(--bad);
  }
  .pause {
    min-width: 4.4rem;
  }
</style>
