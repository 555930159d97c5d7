<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { signed } from '../../../../src-core/words';
  import {
    healthOf,
    nameOf,
    openShot,
    outcomeOf,
    type Shootout,
  } from '../../../../src-core/games/saloon/pawn-and-pint/state';
  import Gunfighter from './Gunfighter.svelte';

  interface Props {
    shootout: Shootout;
    seat: number;
    canPick: boolean;
    isPicked: boolean;
    onpick: () => void;
  }

  const { shootout, seat, canPick, isPicked, onpick }: Props = $props();

  const name = $derived(nameOf(shootout, seat));
  const health = $derived(healthOf(shootout, seat));
  const full = $derived(shootout.rules.health.tokens);
  const change = $derived(shootout.shot?.changes?.[seat]);
  const isTarget = $derived(openShot(shootout)?.target === seat);
  const standing = $derived.by(() => {
    if (health === 0) return 'Out';
    if (outcomeOf(shootout) === seat) return 'Winner';
    if (shootout.shooter === seat) return 'Shooting';
    return isTarget ? 'Target' : null;
  });
</script>

<button
  class={{
    out: health === 0,
    lit: standing === 'Shooting' || standing === 'Winner',
    marked: isPicked || isTarget,
  }}
  title={name}
  disabled={!canPick}
  onclick={onpick}
>
  <span class="visually-hidden">
    {name}: {health} of {full} health{standing ? `, ${standing.toLowerCase()}` : ''}{isPicked
      ? ', picked'
      : ''}
  </span>
  <svg class="portrait" viewBox="0 0 60 60" aria-hidden="true"><Gunfighter {seat} /></svg>
  {#if canPick}<kbd aria-hidden="true">{seat + 1}</kbd>{/if}
  <span class="sights"><Crosshair /></span>
  <strong aria-hidden="true">
    {#if shootout.seats[seat]?.computer}<Bot />{/if}<span class="truncate">{name}</span>
  </strong>
  <span class="tokens">
    {#each { length: full }, index}<i class={{ spent: index >= health }}></i>{/each}
  </span>
  {#if standing}<span class="standing" aria-hidden="true">{standing}</span>{/if}
  {#key shootout.shot}
    {#if change}<span class={['change display', { gain: change > 0 }]} aria-hidden="true">
        {signed(change)}
      </span>{/if}
  {/key}
</button>

<style>
  button,
  button:disabled {
    position: relative;
    flex-direction: column;
    gap: 0.1rem;
    width: 8.4rem;
    padding: 0.35rem 0.4rem 0.65rem;
    border: 2px solid var(--ink-soft);
    background: var(--parchment);
    box-shadow: 0 0.2rem 0.6rem var(--shadow);
    color: var(--ink);
    opacity: 1;
    outline-offset: 3px;
  }
  button.lit {
    border-color: var(--accent);
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 1.4rem var(--accent);
  }
  button.marked,
  button:enabled:hover {
    border-color: var(--ink-red);
    box-shadow: 0 0 0 2px var(--ink-red);
  }
  button.out {
    border-color: var(--line);
    background: var(--raised);
    color: var(--text-soft);
  }
  .portrait {
    height: 3.7rem;
  }
  .out .portrait {
    filter: grayscale(1);
    opacity: 0.45;
  }
  kbd {
    position: absolute;
    top: 0.35rem;
    left: 0.35rem;
    font-size: 0.9rem;
  }
  .sights {
    position: absolute;
    top: 0.3rem;
    right: 0.3rem;
    color: var(--ink-red);
    font-size: 1.3rem;
    visibility: hidden;
  }
  :is(.marked, button:enabled:hover) .sights {
    visibility: visible;
  }
  strong {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    max-width: 100%;
  }
  .tokens {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
  }
  i {
    width: 1.25rem;
    height: 1.25rem;
    border-radius: 50%;
    border: 1px solid var(--ink-red);
    background:
      radial-gradient(closest-side, var(--ink-red) 68%, transparent 74%),
      repeating-conic-gradient(var(--ink-red) 0 40deg, var(--parchment) 42deg 58deg, var(--ink-red) 60deg);
  }
  i.spent {
    border: 1px dashed var(--ink-soft);
    background: transparent;
  }
  .standing {
    position: absolute;
    bottom: -0.65rem;
    padding: 0 0.6rem;
    border-radius: 1rem;
    background: var(--ink-red);
    color: var(--parchment);
    font-size: 0.8rem;
  }
  .lit .standing {
    background: var(--accent);
    color: var(--ink);
  }
  .change {
    position: absolute;
    top: -0.7rem;
    right: -0.7rem;
    padding: 0.1rem 0.45rem;
    border: 2px solid var(--parchment);
    border-radius: 1rem;
    background: var(--ink-red);
    color: var(--parchment);
    font-size: 1.15rem;
    animation: land 0.35s ease-out;
  }
  .change.gain {
    background: var(--side-green);
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 2.2;
    }
  }
</style>
