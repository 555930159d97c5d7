<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Eye from '@lucide/svelte/icons/eye';
  import Layers from '@lucide/svelte/icons/layers';
  import { counted } from '../../../../src-core/words';
  import { hasTactics } from '../../../../src-core/games/saloon/raging-gun-battle/view';
  import { fullHitPoints } from '../../../../src-core/games/saloon/raging-gun-battle/setup';
  import { abilityOf, gunOf, playerAt } from '../../../../src-core/games/saloon/raging-gun-battle/state';
  import type { Controls } from './controls.svelte';
  import GunArt from './GunArt.svelte';
  import Mugshot from './Mugshot.svelte';
  import { abilityText, cardText } from './words';

  const { controls, seat }: { controls: Controls; seat: number } = $props();

  const MOST_ROUNDS_DRAWN = 8;

  const { table } = $derived(controls);
  const player = $derived(playerAt(table, seat));
  const gun = $derived(gunOf(table, player));
  const full = $derived(fullHitPoints(table, player));
  const isDown = $derived(player.hitPoints === 0);
  const hasTurn = $derived(table.turn.number > 0 && table.turn.seat === seat);
  const isPickable = $derived(controls.mayPickTarget && !hasTurn && !isDown);
  const isTarget = $derived(
    isPickable ? controls.target === seat : table.attack?.result === null && table.attack.target === seat,
  );
  const standing = $derived.by(() => {
    if (isDown) return 'Down';
    if (table.turn.hidden.includes(seat)) return 'Out of reach';
    if (hasTurn) return 'Has the turn';
    return isTarget ? 'Target' : null;
  });
</script>

<li class={{ hasTurn, isTarget, isDown }} aria-label={player.name}>
  {#if standing}<span class="standing">
      {#if standing === 'Target'}<Crosshair />{/if}{standing}
    </span>{/if}
  {#if isPickable}
    <button
      class="pick"
      aria-label="Target {player.name}"
      aria-pressed={isTarget}
      onclick={() => controls.aimAt(seat)}
    ></button>
  {/if}
  <div class="row who">
    <Mugshot archetype={player.archetype} />
    <div class="grow">
      <h3 class="display truncate" title={player.name}>{player.name}</h3>
      <p class="soft truncate small" title={player.archetype}>
        {#if player.computer}<Bot role="img" aria-label="Computer" />{/if}
        {player.archetype}
      </p>
    </div>
  </div>
  <div class="row" role="img" aria-label="{player.hitPoints} of {full} hit points">
    <span class="pips grow">
      {#each { length: full }, index}<i class={{ lost: index >= player.hitPoints }}></i>{/each}
    </span>
    <strong class="display">{player.hitPoints}</strong>
  </div>
  <div class="gun small">
    {#if gun}
      <strong class="truncate" title={gun.name}>{gun.name}</strong>
      <span class="row">
        <span class="art"><GunArt shape={gun.shape} /></span>
        <span class="soft truncate">{cardText(gun)}</span>
      </span>
      <span class="row">
        <span class="rounds grow" role="img" aria-label="{player.ammo} ammo">
          {#each { length: Math.min(player.ammo, MOST_ROUNDS_DRAWN) }}<i></i>{/each}
          <b class={{ empty: player.ammo === 0 }}>{player.ammo || 'Empty'}</b>
        </span>
        <b role="img" aria-label="{counted(player.hand.length, 'card')} in hand">
          <Layers />
          {player.hand.length}
        </b>
      </span>
    {/if}
  </div>
  <div class="abilities">
    {#each player.abilities.flatMap((id) => abilityOf(table, player, id) ?? []) as ability (ability.id)}
      {#if ability.id === 'tactics' && !player.computer && hasTactics(table, seat)}
        <button
          class="tag"
          aria-label="{player.name} uses Tactics"
          title={abilityText(ability)}
          onclick={() => (controls.tactician = seat)}
        >
          <Eye />{ability.name}
        </button>
      {:else}
        <span
          class={['tag', { spent: hasTurn && table.turn.used.includes(ability.id) }]}
          title={abilityText(ability)}
        >
          {ability.name}
        </span>
      {/if}
    {/each}
  </div>
</li>

<style>
  li {
    position: relative;
    display: grid;
    flex: 0 1 15rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    align-content: start;
    min-width: 0;
    padding: 0.65rem 0.45rem 0.4rem;
    border: 2px solid var(--edge, var(--line));
    border-radius: 0.7rem;
    background: var(--panel);
  }
  .hasTurn {
    --edge: var(--accent-text);
  }
  .isTarget {
    --edge: var(--bad);
  }
  .isDown > div {
    filter: grayscale(1);
  }
  .standing {
    position: absolute;
    top: -0.6rem;
    left: 50%;
    display: flex;
    align-items: center;
    gap: 0.2rem;
    padding: 0 0.5rem;
    border-radius: 1rem;
    background: var(--edge, var(--text-soft));
    color: var(--ground);
    font-size: 0.74rem;
    font-weight: 750;
    white-space: nowrap;
    translate: -50%;
  }
  .pick,
  .pick:hover {
    position: absolute;
    inset: 0;
    border: none;
    background: none;
    cursor: crosshair;
  }
  .pick:hover {
    background: color-mix(in srgb, var(--bad) 8%, transparent);
  }
  .row {
    gap: 0.35rem;
  }
  h3 {
    font-size: 1.1rem;
  }
  .small {
    font-size: 0.8rem;
  }
  .small :global(.lucide-icon) {
    vertical-align: -0.18em;
  }
  .pips,
  .rounds {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .pips i {
    flex: 1;
    height: 0.65rem;
    border-radius: 2px;
    background: var(--side-red);
    transition: background 0.5s;
  }
  .pips .lost {
    background: var(--raised-hover);
  }
  .gun {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    height: 3.8rem;
    padding: 0.2rem 0.3rem;
    border-radius: 0.4rem;
    background: var(--ground-deep);
  }
  .art {
    flex: none;
    width: 2.2rem;
    height: 1rem;
  }
  .rounds i {
    width: 0.32rem;
    height: 0.8rem;
    border-radius: 0.3rem 0.3rem 0 0;
    background: var(--accent);
  }
  .rounds b {
    margin-left: 0.2rem;
  }
  .empty {
    color: var(--bad);
  }
  .abilities {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
    min-height: 1rem;
  }
  .tag {
    position: relative;
    gap: 0.2rem;
    font-size: 0.72rem;
  }
  button.tag {
    border-color: var(--accent-text);
  }
  .spent {
    text-decoration: line-through;
  }
</style>
