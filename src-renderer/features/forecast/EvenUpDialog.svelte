<script lang="ts">
  import { untrack } from 'svelte';
  import type { ForecastSubject } from '../../../src-core/campaign/forecast-subject';
  import { campsOf, EVEN_WITHIN, FORECAST_GAMES } from '../../../src-core/games/skedaddle/computer/chances';
  import type { Proposal } from '../../../src-core/games/skedaddle/computer/even-up';
  import {
    changeText,
    MOST_CHANGES,
    type PosseChange,
  } from '../../../src-core/games/skedaddle/computer/posse-changes';
  import { counted } from '../../../src-core/words';
  import Dialog from '../../ui/Dialog.svelte';
  import Chances from './Chances.svelte';
  import type { Forecaster } from './forecaster.svelte';

  interface Props {
    subject: ForecastSubject;
    forecaster: Forecaster;
    onapply: (proposal: Proposal) => void;
    onclose: () => void;
  }

  const { subject, forecaster, onapply, onclose }: Props = $props();
  const { tally, proposal, step, failure, isComplete } = $derived(forecaster);

  const band = $derived(
    [-EVEN_WITHIN, EVEN_WITHIN]
      .map((off) => Math.round(100 * (1 / campsOf(subject.matchUp).length + off)))
      .join(' to ') + '%',
  );

  // The search starts from a whole forecast.
  $effect(() => {
    const [current, isReady] = [forecaster, isComplete];
    untrack(() => {
      if (isReady && !current.proposal) current.evenUp(subject.sides.map(({ freedom }) => freedom));
      else if (!current.work) current.forecast();
    });
    return () => {
      if (isReady) current.stop();
    };
  });

  function verdict({ isEven, changes }: Proposal): string {
    if (isEven && changes.length === 0) return `It is even already: each side wins ${band}.`;
    if (isEven) return `${counted(changes.length, 'change')} will even it up:`;
    if (tally.draws === tally.games) return 'Every battle was a draw, so there is nothing to even up.';
    const failed = `No way was found to bring it within ${band} in ${MOST_CHANGES} changes or fewer.`;
    return `${failed} ${changes.length > 0 ? 'This came nearest:' : 'Try another table, scenario or posse.'}`;
  }
</script>

{#snippet list(changes: PosseChange[])}
  <ul aria-label="Changes">
    {#each changes as change, index (index)}
      {const side = $derived(subject.sides[change.side])}
      <li>
        <strong style:color="var(--side-{side?.colour}-text)">{side?.name}:</strong>
        {changeText(change)}
      </li>
    {/each}
  </ul>
{/snippet}

<Dialog title="Even it up" widthRem={38} {onclose}>
  <h3 class="eyebrow">As it stands, draws left out</h3>
  <Chances {subject} {tally} ofDecided />
  <div class="stack outcome">
    {#if failure}
      <p role="alert">{failure}</p>
    {:else if proposal}
      <p role="status"><strong>{verdict(proposal)}</strong></p>
      {#if proposal.changes.length > 0}
        {@render list(proposal.changes)}
        <h3 class="eyebrow">
          Checked in {proposal.tally.games} fresh battles, {counted(proposal.tally.draws, 'draw')} left out
        </h3>
        <Chances {subject} tally={proposal.tally} ofDecided />
      {/if}
    {:else if step}
      <p>
        {step.stage === 'trying' ? 'Trying' : 'Checking on fresh seeds'}…
        <span class="soft">
          {counted(forecaster.searchedGames, 'battle')} so far. It can take a few minutes.
        </span>
      </p>
      {@render list(step.changes)}
    {:else}
      <p>
        Finishing the forecast first… <span class="soft">{tally.games} of {FORECAST_GAMES} battles.</span>
      </p>
    {/if}
  </div>
  <p class="soft note">
    Even is {band} of the battles that somebody wins, in computer play. No saved warband is changed.
  </p>
  {#snippet footer()}
    <button onclick={onclose}>{proposal?.changes.length === 0 ? 'Done' : 'Cancel'}</button>
    {#if proposal?.changes.length}
      <button class="primary" onclick={() => onapply(proposal)}>
        Make {proposal.changes.length === 1 ? 'this change' : 'these changes'}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  h3 {
    margin-bottom: -0.4rem;
  }
  .outcome {
    grid-template-columns: minmax(0, 1fr);
    min-height: 9rem;
    padding-top: 0.4rem;
    font-variant-numeric: tabular-nums;
  }
  li {
    padding: 0.3rem 0.6rem;
    border-left: 3px solid var(--accent);
    background: var(--raised);
    overflow-wrap: anywhere;
  }
  .note {
    font-size: 0.85rem;
  }
</style>
