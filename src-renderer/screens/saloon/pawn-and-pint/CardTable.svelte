<script lang="ts">
  import { rowOf } from '../../../../src-core/games/saloon/pawn-and-pint/chart';
  import { nameOf, type Shootout } from '../../../../src-core/games/saloon/pawn-and-pint/state';
  import Dice from '../../../features/play/Dice.svelte';
  import SeatCard from './SeatCard.svelte';

  interface Props {
    shootout: Shootout;
    pickable: number[];
    picked: number[];
    onpick: (seat: number) => void;
  }

  const { shootout, pickable, picked, onpick }: Props = $props();

  const RING_PERCENT = { across: 38, down: 38 };

  const { seats, shot, rules } = $derived(shootout);

  /** Clockwise from the near edge, or from the left in a duel. */
  function placeOf(seat: number): { x: string; y: string } {
    const angle = 2 * Math.PI * (seat / seats.length + (seats.length === 2 ? 0.5 : 0.25));
    return {
      x: `${50 + RING_PERCENT.across * Math.cos(angle)}%`,
      y: `${49.5 + RING_PERCENT.down * Math.sin(angle)}%`,
    };
  }
</script>

<section aria-label="Card table">
  <div class="felt"></div>
  {#key shot}
    {#if shot}
      {const from = $derived(placeOf(shot.shooter))}
      {const to = $derived(placeOf(shot.target))}
      <svg aria-hidden="true"><line x1={from.x} y1={from.y} x2={to.x} y2={to.y} /></svg>
    {/if}
  {/key}
  <div class="middle">
    {#if shot}
      {#key shot}
        <span class="die"><Dice sides={rules.chart.length} faces={[shot.face]} /></span>
      {/key}
      <strong class="display">{rowOf(shootout, shot).name}</strong>
      <p class="truncate">{nameOf(shootout, shot.shooter)} at {nameOf(shootout, shot.target)}</p>
    {:else}
      <strong class="display">The Pawn & Pint</strong>
      <p>The youngest shoots first</p>
    {/if}
  </div>
  {#each seats, seat}
    {const { x, y } = $derived(placeOf(seat))}
    <div class="seat" style:left={x} style:top={y}>
      <SeatCard
        {shootout}
        {seat}
        canPick={pickable.includes(seat)}
        isPicked={picked.includes(seat)}
        onpick={() => onpick(seat)}
      />
    </div>
  {/each}
</section>

<style>
  section {
    --baize: color-mix(in srgb, var(--side-green) 60%, var(--ink));
    position: relative;
  }
  .felt {
    position: absolute;
    inset: 11% 9%;
    border: 0.9rem solid color-mix(in srgb, var(--ink-soft) 70%, var(--ink-red));
    border-radius: 50%;
    outline: 1px solid color-mix(in srgb, var(--accent) 35%, transparent);
    outline-offset: -2rem;
    background: var(--baize);
    box-shadow:
      inset 0 0 1.5rem #0009,
      0 0.6rem 1.5rem #0008;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  line {
    stroke: var(--accent);
    stroke-dasharray: 10 10;
    stroke-linecap: round;
    stroke-width: 3;
    animation: fly 0.6s ease-out;
  }
  .middle,
  .seat {
    position: absolute;
    translate: -50% -50%;
  }
  .middle {
    top: 50%;
    left: 50%;
    display: flex;
    flex-direction: column;
    align-items: center;
    max-width: 38%;
    padding: 0.6rem 1rem;
    border-radius: 1rem;
    background: var(--baize);
    box-shadow: 0 0 1.2rem 0.8rem var(--baize);
    color: var(--parchment);
    text-align: center;
  }
  .middle strong {
    font-size: 1.4rem;
    white-space: nowrap;
  }
  .middle p {
    max-width: 100%;
  }
  .die {
    font-size: 2.2rem;
    animation: tumble 0.4s ease-out;
  }
  @keyframes fly {
    from {
      stroke-dashoffset: 160;
    }
  }
  @keyframes tumble {
    from {
      rotate: -200deg;
      scale: 0.3;
    }
  }
</style>
