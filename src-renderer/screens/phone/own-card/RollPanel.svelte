<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import type { TableOutcome } from '../../../../src-core/games/skedaddle/flow/table-outcomes';
  import type { PhoneClient } from '../../../../src-core/phones/phone-client';
  import type { PhoneRoll } from '../../../../src-core/phones/protocol';
  import Dice from '../../../features/play/Dice.svelte';
  import { repeatable } from '../../../ui/stray-input';
  import Chips from './Chips.svelte';
  import { resetBy } from './lapsing';

  const { client, roll }: { client: PhoneClient; roll: PhoneRoll } = $props();

  const MOST_FACES_IN_A_ROW = 6;

  type Way = 'outcome' | 'passes' | 'faces';

  const { request, outcomes, passCounts } = $derived(roll);
  const { sides, count, needs, purpose } = $derived(request);
  const ways = $derived([
    ...(outcomes.length > 0 ? [['outcome', 'Outcome'] as const] : []),
    ...(passCounts.length > 0 ? [['passes', 'Passed'] as const] : []),
    ['faces', 'Faces'] as const,
  ]);
  let wanted = $state<Way>();
  const way = $derived((ways.find(([one]) => one === wanted) ?? ways[0])?.[0]);
  /** Gathered here and sent together, so that no quick tap waits on the laptop. */
  let tapped: number[] = $derived(resetBy(roll, []));
  const faces = $derived([...roll.faces, ...tapped]);
  const namesVictims = $derived(outcomes.some(({ backfires }) => backfires));

  function detailOf({ victim, detail }: TableOutcome): string {
    return [namesVictims && victim?.name, detail].filter(Boolean).join(' · ');
  }

  async function tap(face: number): Promise<void> {
    if (faces.length >= count) return;
    tapped = [...tapped, face];
    if (faces.length < count) return;
    await client.faces(tapped);
    tapped = [];
  }

  async function rollTheRest(): Promise<void> {
    if (tapped.length === 0 || (await client.faces(tapped))) await client.rollForMe();
  }

  function takeBackDie(): void {
    if (tapped.length > 0) tapped = tapped.slice(0, -1);
    else void client.takeBackDie();
  }
</script>

<div class="body">
  <h2>{purpose}</h2>
  <div class="row tally">
    <strong class="grow">Roll {count} × D{sides}{needs === undefined ? '' : `, needs ${needs}+`}</strong>
    <Dice {sides} {faces} {needs} />
    {#if tapped.length > 0 || roll.mayTakeBackDie}
      <button class="quiet" aria-label="Take back the last die" onclick={takeBackDie}><Delete /></button>
    {/if}
  </div>
  {#if ways.length > 1}<Chips
      label="Say it as"
      chips={ways}
      value={way}
      onpick={(one) => (wanted = one)}
    />{/if}
  {#if way === 'outcome'}
    <div class="answers" role="group" aria-label="What happened" style:--columns={3}>
      {#each outcomes as outcome (outcome)}
        <button onclick={() => client.say(outcome.hearsay)}>
          {outcome.name}<small>{detailOf(outcome)}</small>
        </button>
      {/each}
    </div>
  {:else if way === 'passes'}
    <div
      class="answers"
      role="group"
      aria-label="Dice that passed"
      style:--columns={Math.min(4, passCounts.length)}
    >
      {#each passCounts as { detail, hearsay } (hearsay)}
        <button onclick={() => client.say(hearsay)}>{hearsay.words}<small>{detail}</small></button>
      {/each}
    </div>
  {:else}
    <div
      class="answers"
      role="group"
      aria-label="Faces"
      style:--columns={sides > MOST_FACES_IN_A_ROW
        ? Math.min(MOST_FACES_IN_A_ROW, Math.ceil(sides / 2))
        : sides}
      {@attach repeatable(() => (faces.length < count ? request : null))}
    >
      {#each { length: sides }, index}
        <button class={{ passes: needs !== undefined && index + 1 >= needs }} onclick={() => tap(index + 1)}>
          {index + 1}
        </button>
      {/each}
    </div>
  {/if}
</div>
<div class="ends">
  {#if roll.mayCancel}<button onclick={() => client.cancelRoll()}>Cancel</button>{/if}
  <button onclick={rollTheRest}>Roll for me</button>
</div>

<style>
  .tally {
    min-height: 2rem;
  }
  .tally button {
    margin-block: -0.4rem;
  }
  .answers {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.3rem;
  }
  .answers button {
    flex-direction: column;
    gap: 0;
    min-height: 3rem;
    padding: 0.2rem;
    border-color: var(--accent-text);
    font-size: 1.05rem;
    overflow-wrap: anywhere;
  }
  small {
    font-size: 0.78rem;
    font-weight: 400;
    line-height: 1.1;
  }
  .passes {
    color: var(--good);
  }
</style>
