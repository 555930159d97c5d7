<script lang="ts" generics="Row extends Seat">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../../src-core/games/saloon/saloon-game';
  import Segmented from '../../ui/Segmented.svelte';
  import { nextSeat } from './seats';
  import { repeatable } from '../../ui/stray-input';

  interface Props {
    seats: Row[];
    /** Makes a seat that is added into one of this game's. */
    equip: (seat: Seat) => Row;
    players: { least: number; most: number };
    /** A game's own controls for the seat at this index. */
    extra?: Snippet<[number]>;
  }

  let { seats = $bindable(), equip, players, extra }: Props = $props();

  const PLAYED_BY = [
    { value: false, name: 'Person' },
    { value: true, name: 'Computer' },
  ];
  const LONGEST_NAME = 40;
</script>

<section class="panel stack" aria-label="Seats">
  <h2 class="eyebrow">Seats</h2>
  {#each seats as seat, index (seat)}
    <div class="row">
      <input
        class="grow"
        aria-label="Name of seat {index + 1}"
        maxlength={LONGEST_NAME}
        bind:value={seat.name}
      />
      <Segmented
        label="Seat {index + 1} is played by"
        options={PLAYED_BY}
        value={seat.computer}
        onchange={(computer) => (seat.computer = computer)}
      />
      {@render extra?.(index)}
      <button
        class="quiet"
        aria-label="Remove seat {index + 1}"
        disabled={seats.length <= players.least}
        onclick={() => seats.splice(index, 1)}
      >
        <X />
      </button>
    </div>
  {/each}
  {#if seats.length < players.most}
    <button onclick={() => seats.push(equip(nextSeat(seats)))} {@attach repeatable()}>
      <Plus /> Add a seat
    </button>
  {/if}
</section>
