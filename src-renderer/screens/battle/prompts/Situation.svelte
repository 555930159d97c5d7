<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { entryToUndo } from '../../../../src-core/engine/history';
  import { awaitingOrders } from '../../../../src-core/games/skedaddle/turn/orders';
  import { readyToAct } from '../../../../src-core/games/skedaddle/actions/offers';
  import { whyNotOneMove } from '../../../../src-core/games/skedaddle/by-hand/one-move';
  import { nameOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import { remindersFor } from '../../../../src-core/games/skedaddle/flow/reminders';
  import { lastStepOfPlay } from '../../../../src-core/games/skedaddle/flow/past-steps';
  import { Lookout } from '../../../../src-core/games/skedaddle/actions/sight-lookout';
  import { chosenUnits, showPhrase } from '../../../ui/units.svelte';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import Orders from './Orders.svelte';
  import Outcome from '../../../features/battle/Outcome.svelte';
  import { arrivalReminders, shuffleReminder } from './real-deck-words';
  import Result from './Result.svelte';
  import SetUpHelp from './SetUpHelp.svelte';
  import { situationWords } from './situation-words';

  const { controls }: { controls: BattleControls } = $props();

  const MOST_REMINDERS = 3;

  const { battle, session, actor } = $derived(controls);
  const lastStep = $derived(entryToUndo(session.timeline));
  const played = $derived(lastStepOfPlay(session.timeline));
  const rolled = $derived(played?.events.some(({ type }) => type === 'rolled') ? played : undefined);
  const ready = $derived(actor && readyToAct(battle).includes(actor) ? actor : undefined);
  const reminders = $derived(
    [
      ...arrivalReminders(battle, lastStep),
      shuffleReminder(battle),
      ...remindersFor(battle, ready, chosenUnits()),
    ]
      .filter((text) => text !== null)
      .slice(0, MOST_REMINDERS),
  );

  const inSight = $derived.by(() => {
    if (!ready || !battle.mapped) return null;
    const seen = new Lookout(battle, ready)
      .prospects()
      .map(({ id, words }) => `${nameOf(battle, id)} (${words})`);
    return seen.length > 0 ? `In sight: ${seen.join(', ')}` : 'No enemy is in sight.';
  });

  const { headline, hint, news } = $derived(situationWords(battle, lastStep, ready));
</script>

<section aria-label="What is happening">
  {#if battle.result}
    <Result {battle} />
  {:else if awaitingOrders(battle).length > 0}
    <Orders {controls} />
  {:else if !rolled}
    <div class="hint">
      <h2 class="truncate">{showPhrase(headline)}</h2>
      <p class="soft">{hint}</p>
      {#if news}<p><strong>{showPhrase(news)}</strong></p>{:else if inSight}<p
          class="truncate"
          title={inSight}
        >
          {inSight}
        </p>{/if}
    </div>
  {/if}
  {#if rolled}<Outcome step={rolled} />{/if}
  {#if !battle.result && whyNotOneMove(battle) === null}
    <button
      class="one-move"
      title="Leave the figure there, and give the action back"
      onclick={() => session.run({ type: 'one-move' })}
    >
      That was one move
    </button>
  {/if}
  {#if reminders.length > 0}
    <ul aria-label="Reminders">
      {#each reminders as reminder (reminder)}<li>{reminder}</li>{/each}
    </ul>
  {/if}
  {#if controls.hintable}
    <button
      class="quiet advice"
      title="What the computer would do (Shift+H)"
      onclick={() => controls.askHint()}
    >
      <Lightbulb /> Hint
    </button>
  {/if}
  {#if battle.turn === 0 && !battle.result}<SetUpHelp {controls} />{/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: 1rem;
    height: 100%;
    padding: 0.45rem 1rem;
  }
  .one-move {
    flex: none;
  }
  .advice {
    flex: none;
    flex-direction: column;
    gap: 0.1rem;
    margin-inline: -0.5rem;
    padding-inline: 0.5rem;
  }
  .hint {
    flex: 1;
    min-width: 0;
  }
  section :global(h2) {
    color: var(--accent-text);
    font-size: 1.25rem;
  }
  ul {
    display: grid;
    flex: 0 1 auto;
    gap: 0.25rem;
    max-width: 36%;
    max-height: 100%;
    padding-block: 2px;
    overflow-y: auto;
    font-size: 0.9rem;
    line-height: 1.2;
  }
  li {
    padding-left: 0.5rem;
    border-left: 3px solid var(--accent-text);
  }
</style>
