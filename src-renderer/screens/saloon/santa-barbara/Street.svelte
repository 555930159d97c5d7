<script lang="ts">
  import type { GameEvent } from '../../../../src-core/engine/events';
  import { signed } from '../../../../src-core/words';
  import type { Point } from '../../../../src-core/geometry/point';
  import { coverName, kindOf, occupantOf } from '../../../../src-core/games/saloon/santa-barbara/cover';
  import {
    fighterOf,
    findFighter,
    gangName,
    type GangMatch,
    type Order,
    playerOf,
  } from '../../../../src-core/games/saloon/santa-barbara/state';
  import CoverArt from './CoverArt.svelte';
  import { gangColours } from './gang-colours';
  import Gunfighter from './Gunfighter.svelte';
  import Skyline from './Skyline.svelte';
  import { coverSpot, playerSpot, STREET } from './street-layout';

  interface Props {
    match: GangMatch;
    lastTurn: readonly GameEvent[];
    /** Whose action is being chosen. */
    activeId: number | null;
  }

  const { match, lastTurn, activeId }: Props = $props();

  const CHEST = 36;
  const BAR = 56;

  function chestOf(playerId: number): Point | undefined {
    const player = match.players.find(({ id }) => id === playerId);
    const spot = player && playerSpot(match, player);
    return spot && { x: spot.x, y: spot.y - CHEST };
  }

  function objectOf(order: Order | null): Point | undefined {
    const cover = order && 'coverId' in order && match.covers.find(({ id }) => id === order.coverId);
    if (cover) return coverSpot(match, cover);
    const target = order && 'targetId' in order && findFighter(match, order.targetId);
    return target ? chestOf(target.playerId) : undefined;
  }

  function between(from: Point | undefined, to: Point | undefined): string {
    return from && to ? `M${from.x} ${from.y}L${to.x} ${to.y}` : '';
  }

  const gists = $derived(
    lastTurn.flatMap((event) => (event.type === 'told' && event.gist ? [event.gist] : [])),
  );
</script>

<svg viewBox="0 0 {STREET.width} {STREET.height}" role="group" aria-label="The street">
  <Skyline />
  {#key lastTurn}
    {#each gists as { kind, actorId, targetId }, index (index)}
      {#if kind === 'shot' || kind === 'hit'}
        <path class={kind} pathLength="1" d={between(chestOf(Number(actorId)), chestOf(Number(targetId)))} />
      {/if}
    {/each}
  {/key}
  {#each match.fighters as fighter (fighter.id)}
    <path
      class="posted"
      style={gangColours(fighter.gang)}
      d={between(chestOf(fighter.playerId), objectOf(fighter.order))}
    />
  {/each}
  {#each match.players as player (player.id)}
    {const { x, y } = $derived(playerSpot(match, player))}
    {const fighter = $derived(fighterOf(match, player.id))}
    <g
      class="figure"
      aria-hidden="true"
      style="{gangColours(player.gang)}; transform: translate({x}px, {y}px)"
    >
      {#if fighter}
        {#if fighter.id === activeId}<ellipse class="active" rx="23" ry="7" />{/if}
        <Gunfighter weapon={fighter.sheet.weapon} facesLeft={player.gang === 1} />
        <g transform="translate({player.gang === 0 ? -22 : 22} -32)">
          <circle r="10" />
          <text class="number" y="4">{fighter.id}</text>
        </g>
      {:else if player.deaths > 0}
        <path class="grave" d="M-17 0q4-8 14-8v-16h-9v-6h9v-9h6v9h9v6H3v16q10 0 14 8z" />
      {/if}
    </g>
  {/each}
  {#each match.covers as cover (cover.id)}
    {const { x, y } = $derived(coverSpot(match, cover))}
    {const name = $derived(coverName(match, cover))}
    {const { toughness, evasion } = $derived(kindOf(match, cover))}
    {const holder = $derived(occupantOf(match, cover))}
    <g
      transform="translate({x} {y + 4})"
      style={gangColours(cover.gang)}
      role="img"
      aria-label="{name} of the {gangName(
        match.rules,
        cover.gang,
      )}: Toughness {cover.toughness}, Evasion {signed(evasion)}, {holder
        ? `held by ${holder.sheet.name} (${playerOf(match, holder).name})`
        : 'free'}"
    >
      <CoverArt kind={cover.kind} />
      <rect class="track" x={-BAR / 2} y="7" width={BAR} height="4" rx="2" />
      <rect class="left" x={-BAR / 2} y="7" width={(BAR * cover.toughness) / toughness} height="4" rx="2" />
      <text class="label" y="25">{name}</text>
      <text class="label facts" y="39">{signed(evasion)} Evasion · {cover.toughness}/{toughness}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    min-height: 0;
    border-radius: var(--radius);
    text-anchor: middle;
  }
  .figure {
    transition: transform 0.4s;
  }
  circle,
  .left {
    fill: var(--gang);
  }
  .number {
    fill: var(--parchment);
    font-size: 12px;
    font-weight: 750;
  }
  .active {
    fill: var(--parchment);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .grave {
    fill: var(--ink-soft);
  }
  .track {
    fill: var(--ink);
    opacity: 0.2;
  }
  .label {
    fill: var(--ink);
    stroke: color-mix(in srgb, var(--parchment-shade) 72%, var(--accent));
    stroke-linejoin: round;
    stroke-width: 3;
    font-size: 13.5px;
    font-weight: 750;
    paint-order: stroke;
  }
  .facts {
    font-size: 12.5px;
    font-weight: 500;
  }
  .shot,
  .hit {
    stroke: var(--ink-soft);
    stroke-dasharray: 1;
    opacity: 0.35;
    animation: fly 0.45s ease-out;
  }
  .hit {
    stroke: var(--ink-red);
    stroke-width: 2.5;
    opacity: 0.6;
  }
  .posted {
    stroke: var(--gang);
    stroke-dasharray: 7 5;
    stroke-width: 2.5;
  }
  @keyframes fly {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
