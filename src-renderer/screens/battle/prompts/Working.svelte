<script lang="ts">
  import { percent } from '../../../../src-core/words';
  import {
    diceOf,
    type DiceTest,
    oddsOfPassing,
    workingOf,
  } from '../../../../src-core/games/skedaddle/rules/dice-test';

  const { test, showOdds = true }: { test: DiceTest; showOdds?: boolean } = $props();
</script>

<p>
  {test.what}
  {workingOf(test)} → <strong>{diceOf(test)}</strong>
  {#if showOdds}· <strong class="odds">{percent(oddsOfPassing(test))} to pass</strong>{/if}
</p>

<style>
  strong {
    white-space: nowrap;
  }
  .odds {
    color: var(--accent-text);
  }
</style>
