<script lang="ts">
  import type { Hearsay } from '../../../../src-core/engine/hearsay';
  import { trialOf } from '../../../../src-core/engine/step';
  import { skedaddle } from '../../../../src-core/games/skedaddle/game';
  import {
    passCounts,
    type TableOutcome,
    tableOutcomes,
  } from '../../../../src-core/games/skedaddle/flow/table-outcomes';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import { commandOfAttack } from '../../../features/battle/intent';
  import { boundTo, keyOf } from '../../../ui/key-reader';
  import { keysAreResting } from '../../../ui/keys';
  import { keyForOutcome, OUTCOME_KEYS } from './outcome-keys';

  const { controls }: { controls: BattleControls } = $props();

  const { battle, session, intent } = $derived(controls);
  const roll = $derived(session.pendingRoll);
  const isAiming = $derived(battle.chance.dice === 'real' && !session.pending && !session.refusal);
  const command = $derived(isAiming ? commandOfAttack(intent) : null);
  const trial = $derived(roll ? session.match.trial() : command && trialOf(skedaddle, battle, command));
  const outcomes = $derived(trial ? tableOutcomes(battle, trial) : []);
  const counts = $derived(roll && trial ? passCounts(battle, trial) : []);
  const namesVictims = $derived(outcomes.some(({ backfires }) => backfires));
  const groups = $derived.by(() => {
    const whoseIs = ({ victim }: TableOutcome): string => (namesVictims && victim?.id) || '';
    return [...new Set(outcomes.map(whoseIs))].map((id) => outcomes.filter((one) => whoseIs(one) === id));
  });
  /** P has been pressed, so the next digit is a number of passes and not a face. It lapses with each die. */
  let awaitsCount: boolean | undefined = $derived(void roll);

  function say(hearsay: Hearsay): void {
    if (roll) session.match.say(hearsay);
    else if (command) session.run(command, { hearsay });
  }

  function takeKey(event: KeyboardEvent): boolean {
    const key = keyOf(event);
    if (OUTCOME_KEYS.test(key)) {
      const keyed = outcomes.map((outcome) => [keyForOutcome(outcome, outcomes) ?? '', outcome] as const);
      const outcome = boundTo(Object.fromEntries(keyed), event);
      if (outcome && !document.querySelector('dialog[open]')) say(outcome.hearsay);
      // Even a late one is kept from a browser, where F5 would reload the page.
      return battle.chance.dice === 'real' || outcomes.length > 0;
    }
    if (keysAreResting(event)) return false;
    if (key === 'p' && counts.length > 0) awaitsCount = !awaitsCount;
    else if (awaitsCount && key === 'Escape') awaitsCount = false;
    else if (awaitsCount && /^\d$/.test(key)) {
      const count = counts.find(({ passes }) => passes === Number(key));
      if (count) say(count.hearsay);
    } else return false;
    return true;
  }

  /** Heard before the prompt's own keys, and in its fields too, so that an outcome can follow the tape's reading. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !takeKey(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

{#if outcomes.length > 0 || counts.length > 0}
  <div class="anchor">
    <section aria-label="Rolled at the table">
      <!-- First, so that the outcomes stay where they were before the roll began. -->
      {#if counts.length > 0}
        <div class={['group counts', { awaitsCount }]} role="group" aria-label="Dice that passed">
          <span class="caption" aria-live="polite">
            {#if awaitsCount}Type how many{:else}Passed <kbd aria-hidden="true">P</kbd>{/if}
          </span>
          <div class="buttons">
            {#each counts as { passes, detail, hearsay } (hearsay)}
              <button
                aria-label={detail ? `${hearsay.words}: ${detail}` : hearsay.words}
                title={detail}
                onclick={() => say(hearsay)}
              >
                {passes}
                {#if detail}<small>{detail}</small>{/if}
              </button>
            {/each}
          </div>
        </div>
      {/if}
      {#each groups as group (group)}
        {const caption = $derived(namesVictims ? (group[0]?.victim?.name ?? 'Neither') : 'What happened')}
        <div class="group" role="group" aria-label={caption}>
          <span class="caption truncate">{caption}</span>
          <div class="buttons">
            {#each group as outcome (outcome)}
              {const key = $derived(keyForOutcome(outcome, outcomes))}
              <button class={outcome.kind} title={outcome.detail} onclick={() => say(outcome.hearsay)}>
                {outcome.name}
                {#if outcome.detail}<small>{outcome.detail}</small>{/if}
                {#if key}<kbd aria-hidden="true">{key.replace('Shift+', '⇧')}</kbd>{/if}
              </button>
            {/each}
          </div>
        </div>
      {/each}
    </section>
  </div>
{/if}

<style>
  .anchor {
    position: relative;
  }
  /* It lies over the edge of the table, which would otherwise be fitted afresh for every shot. */
  section {
    position: absolute;
    right: 0;
    bottom: 0;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.8rem;
    max-height: 45vh;
    padding: 0.2rem 0.6rem 0.35rem;
    overflow-y: auto;
    border: solid var(--accent);
    border-width: 2px 0 0 2px;
    border-top-left-radius: 0.5rem;
    background: var(--panel);
  }
  .group {
    display: grid;
    min-width: 0;
  }
  .caption {
    width: 0;
    min-width: 100%;
    height: 1.15rem;
    color: var(--text-soft);
    font-size: 0.8rem;
    line-height: 1.15rem;
    white-space: nowrap;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }
  button {
    gap: 0.25rem;
    height: 1.9rem;
    padding: 0 0.35rem;
    font-size: 0.88rem;
  }
  kbd {
    margin: 0;
    padding: 0 0.15rem;
    font-size: 0.68rem;
    line-height: 1.2;
  }
  small {
    display: -webkit-box;
    max-width: 8rem;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font-size: 0.72rem;
    font-weight: 400;
    line-height: 1.1;
    text-align: left;
    white-space: normal;
  }
  .killed {
    border-color: var(--bad);
  }
  .counts .caption {
    width: auto;
  }
  .counts button {
    flex: 1 0 auto;
    min-width: 1.9rem;
  }
  .awaitsCount .caption {
    color: var(--accent-text);
    font-weight: 700;
  }
  .awaitsCount button {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
