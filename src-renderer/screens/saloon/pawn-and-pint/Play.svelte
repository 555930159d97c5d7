<script lang="ts">
  import { bystanders, type Choice, choicesFor } from '../../../../src-core/games/saloon/pawn-and-pint/chart';
  import type { Dispute } from '../../../../src-core/games/saloon/pawn-and-pint/dispute';
  import {
    pawnAndPint as game,
    type ShootoutCommand,
  } from '../../../../src-core/games/saloon/pawn-and-pint/game';
  import {
    nameOf,
    openShot,
    rivals,
    type Shootout,
    type Shot,
  } from '../../../../src-core/games/saloon/pawn-and-pint/state';
  import type { GameSession } from '../../../services/game-session.svelte';
  import { bindKeys } from '../../../ui/keys';
  import PlayFrame from '../PlayFrame.svelte';
  import CardTable from './CardTable.svelte';
  import Chart from './Chart.svelte';
  import ChoicePrompt from './ChoicePrompt.svelte';
  import DisputeDialog from './DisputeDialog.svelte';

  const { session }: { session: GameSession<Shootout, ShootoutCommand> } = $props();

  /** Long enough to read the lit row. */
  const THINKING_MS = 1500;

  let isDisputing = $state(false);
  // Kept with their shot, so that they never carry into the next.
  let picks = $state.raw<{ shot: Shot; seats: number[] }>();

  const shootout = $derived(session.state);
  const shot = $derived(openShot(shootout));
  const choices = $derived(shot ? choicesFor(shootout, shot) : []);
  const mostPicks = $derived(Math.max(0, ...choices.map(({ others }) => others.length)));
  const isPersonsTurn = $derived(
    !session.summary.finished && !session.pendingRoll && !shootout.seats[shootout.shooter]?.computer,
  );
  const pickable = $derived.by(() => {
    if (!isPersonsTurn) return [];
    if (!shot) return rivals(shootout);
    return mostPicks > 0 ? bystanders(shootout, shot) : [];
  });
  const picked = $derived(picks?.shot === shot ? picks.seats : []);

  function choose(choice: Choice): void {
    session.run({ type: 'choose', ...choice });
  }

  function pick(seat: number): void {
    if (!pickable.includes(seat)) return;
    if (!shot) session.run({ type: 'shoot', target: seat });
    else if (choices.every(({ others }) => others.length === 1)) choose({ effect: 0, others: [seat] });
    else if (picked.includes(seat)) picks = { shot, seats: picked.filter((other) => other !== seat) };
    else picks = { shot, seats: [...picked, seat].slice(-mostPicks) };
  }

  function call(dispute: Dispute): void {
    isDisputing = false;
    session.run({ type: 'dispute', ...dispute });
  }

  $effect(() =>
    bindKeys({
      ...Object.fromEntries(shootout.seats.map((_, seat) => [seat + 1, () => pick(seat)])),
      d: () => (isDisputing = isPersonsTurn),
    }),
  );
</script>

<PlayFrame {game} {session} thinkingMs={THINKING_MS}>
  <div class="room">
    <CardTable {shootout} {pickable} {picked} onpick={pick} />
    <Chart chart={shootout.rules.chart} face={shootout.shot?.face} />
  </div>
  {#snippet prompt()}
    {#if shot}
      <ChoicePrompt {shootout} {shot} {picked} onchoose={choose} />
    {:else}
      <div class="grow">
        <h2 class="display truncate">{nameOf(shootout, shootout.shooter)}, name your target</h2>
        <p class="soft">Click a seat, or press its number. If they live, they shoot next.</p>
      </div>
    {/if}
    <button onclick={() => (isDisputing = true)}>Dispute <kbd aria-hidden="true">D</kbd></button>
  {/snippet}
</PlayFrame>
{#if isDisputing}<DisputeDialog {shootout} oncall={call} onclose={() => (isDisputing = false)} />{/if}

<style>
  .room {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 23rem;
    gap: 0.6rem;
    padding: 0.7rem;
    background: repeating-linear-gradient(var(--ground) 0 3rem, var(--ground-deep) 3rem 3.12rem);
  }
  h2 {
    color: var(--accent-text);
    font-size: 1.4rem;
  }
</style>
