<script lang="ts">
  import Bandage from '@lucide/svelte/icons/bandage';
  import BatteryFull from '@lucide/svelte/icons/battery-full';
  import BatteryLow from '@lucide/svelte/icons/battery-low';
  import CopyMinus from '@lucide/svelte/icons/copy-minus';
  import CopyPlus from '@lucide/svelte/icons/copy-plus';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Droplet from '@lucide/svelte/icons/droplet';
  import Mask from '@lucide/svelte/icons/venetian-mask';
  import Shield from '@lucide/svelte/icons/shield';
  import Zap from '@lucide/svelte/icons/zap';
  import type { Card } from '../../../../src-core/games/saloon/raging-gun-battle/rules';
  import GunArt from './GunArt.svelte';
  import { cardText, TYPE_NAMES } from './words';

  const { card, key }: { card: Card; key?: string } = $props();

  const ICONS = {
    'extra-attack': Zap,
    aim: Crosshair,
    worsen: Droplet,
    soften: Bandage,
    load: BatteryFull,
    unload: BatteryLow,
    draw: CopyPlus,
    'force-discard': CopyMinus,
    hide: Mask,
    negate: Shield,
  };
</script>

<!-- It fills its parent, and drops the flavour and then the picture as that gets smaller. -->
<span class="card {card.type}">
  <span class="band">
    {TYPE_NAMES[card.type]}
    {#if key}<kbd>{key}</kbd>{/if}
  </span>
  <span class="art">
    {#if card.effect === 'gun'}
      <GunArt shape={card.shape} />
    {:else}
      {const Icon = $derived(ICONS[card.effect])}
      <Icon strokeWidth={1.5} />
    {/if}
  </span>
  <strong>{card.name}</strong>
  <span class="text">{cardText(card)}</span>
  <em>{card.flavour}</em>
</span>

<style>
  .card {
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    container-type: size;
    overflow: hidden;
    border: 2px solid var(--parchment-shade);
    border-radius: 0.55rem;
    background: var(--parchment);
    box-shadow: 0 0.15rem 0.4rem var(--shadow);
    color: var(--ink);
    line-height: 1.05;
    text-align: center;
  }
  .N {
    --suit: var(--side-blue);
  }
  .D {
    --suit: var(--side-red);
  }
  .A {
    --suit: var(--side-green);
  }
  .B {
    --suit: var(--ink-soft);
  }
  .X {
    --suit: color-mix(in oklab, var(--accent) 35%, color-mix(in oklab, var(--ink-red) 45%, var(--ink)));
  }
  .G {
    --suit: var(--ink);
  }
  .C {
    --suit: var(--side-purple);
  }
  .band {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    height: 1.25rem;
    padding: 0 0.3rem;
    background: var(--suit);
    color: var(--parchment);
    font-size: 0.66rem;
    font-weight: 750;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  kbd {
    line-height: 1.15;
  }
  .art {
    display: flex;
    flex: 1;
    justify-content: center;
    min-height: 0;
    padding: 5cqh 0.4rem;
    background: repeating-conic-gradient(
      color-mix(in srgb, var(--suit) 20%, transparent) 0 10deg,
      var(--parchment-shade) 0 20deg
    );
    color: var(--suit);
  }
  .art :global(.lucide-icon) {
    width: 100%;
    height: 100%;
  }
  strong,
  .text,
  em {
    display: grid;
    flex: none;
    place-content: center;
    padding: 0 0.2rem;
  }
  strong {
    height: 2.3rem;
    font-size: min(0.95rem, 13cqw);
    font-weight: 800;
  }
  .text {
    height: 1.9rem;
    border-top: 1px solid var(--parchment-shade);
    font-size: min(0.82rem, 12.5cqw);
    font-weight: 600;
  }
  em {
    height: 1.7rem;
    color: var(--ink-soft);
    font-size: 0.68rem;
    font-weight: 400;
  }
  @container (height < 10rem) {
    em {
      display: none;
    }
  }
  @container (height < 7rem) {
    .art {
      display: none;
    }
    strong {
      flex: 1;
      height: auto;
    }
    .text {
      height: 2.3rem;
    }
  }
</style>
