<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Chance } from '../../../../src-core/engine/chance';
  import { ragingGunBattle } from '../../../../src-core/games/saloon/raging-gun-battle/game';
  import { shippedRules } from '../../../../src-core/games/saloon/raging-gun-battle/rules';
  import { newGunBattle } from '../../../../src-core/games/saloon/raging-gun-battle/setup';
  import { type GunBattle, PLAYERS } from '../../../../src-core/games/saloon/raging-gun-battle/state';
  import type { Seat } from '../../../../src-core/games/saloon/saloon-game';
  import { openTimeline } from '../../../services/open-timeline';
  import SelectField from '../../../ui/SelectField.svelte';
  import { startingSeats, whyNotSeated } from '../seats';
  import SeatsField from '../SeatsField.svelte';
  import SetupFrame from '../SetupFrame.svelte';
  import AbilityTable from './AbilityTable.svelte';
  import Mugshot from './Mugshot.svelte';

  const { onback }: { onback: () => void } = $props();

  const { archetypes } = shippedRules().settings;
  const OWN = 'Your own…';
  const OPTIONS = [...archetypes, OWN].map((name) => [name, name] as const);
  /** Steps through the list so that neighbours look unalike. */
  const STRIDE = 5;

  const veterans = openTimeline(ragingGunBattle)?.state.players;

  let seats = $state(startingSeats(veterans, PLAYERS.usual));
  let expert = $state<Seat>();
  const picked = new SvelteMap<Seat, string>();
  const typed = new SvelteMap<Seat, string>();
  veterans?.forEach(({ archetype }, index) => {
    const seat = seats[index] as Seat;
    const isListed = archetypes.includes(archetype);
    picked.set(seat, isListed ? archetype : OWN);
    if (!isListed) typed.set(seat, archetype);
  });

  const firstSeat = $derived(
    Math.max(
      0,
      seats.findIndex((seat) => seat === expert),
    ),
  );
  const picks = $derived(
    seats.map(
      (seat, index) => picked.get(seat) ?? archetypes.at((-1 - index * STRIDE) % archetypes.length) ?? OWN,
    ),
  );
  const cast = $derived(
    seats.map((seat, index) => ({
      name: seat.name.trim(),
      computer: seat.computer,
      archetype: (picks[index] === OWN ? typed.get(seat)?.trim() : picks[index]) ?? '',
    })),
  );
  const objection = $derived(
    whyNotSeated(seats) ??
      (cast.some(({ archetype }) => !archetype) ? 'Give every seat an archetype.' : null),
  );

  const create = (chance: Chance): GunBattle => newGunBattle(chance, cast, firstSeat);
</script>

<SetupFrame game={ragingGunBattle} {objection} {create} {onback}>
  <div class="columns">
    <div class="stack">
      <SeatsField bind:seats players={PLAYERS}>
        {#snippet extra(index)}
          {const seat = $derived(seats[index] as Seat)}
          <Mugshot archetype={cast[index]?.archetype ?? ''} />
          <SelectField
            label="Archetype of seat {index + 1}"
            hideLabel
            options={OPTIONS}
            value={picks[index]}
            onpick={(name) => picked.set(seat, name)}
          />
          {#if picks[index] === OWN}
            <input
              size="12"
              maxlength="40"
              aria-label="Own archetype of seat {index + 1}"
              placeholder="Archetype"
              bind:value={() => typed.get(seat) ?? '', (text) => typed.set(seat, text)}
            />
          {/if}
        {/snippet}
      </SeatsField>
      <section class="panel">
        <SelectField
          label="Who knows most about guns, or John Woo’s films? They go first."
          options={seats.map(({ name }, index) => [index, name] as const)}
          value={firstSeat}
          onpick={(index) => (expert = seats[index])}
        />
      </section>
    </div>
    <section class="panel stack">
      <h2 class="eyebrow">Abilities, rolled as the game starts</h2>
      <AbilityTable />
    </section>
  </div>
</SetupFrame>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 48rem) minmax(0, 32rem);
    gap: 1rem;
    align-items: start;
    justify-content: center;
  }
</style>
