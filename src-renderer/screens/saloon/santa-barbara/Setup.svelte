<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Seat } from '../../../../src-core/games/saloon/saloon-game';
  import { santaBarbara } from '../../../../src-core/games/saloon/santa-barbara/game';
  import { houseRules } from '../../../../src-core/games/saloon/santa-barbara/house-rules';
  import { byId } from '../../../../src-core/games/saloon/santa-barbara/rule-set';
  import { entrantsOf, newMatch, whyNotReady } from '../../../../src-core/games/saloon/santa-barbara/setup';
  import { freshName, readyBuild, sheetFrom } from '../../../../src-core/games/saloon/santa-barbara/sheet';
  import { type Entrant, smallerGang } from '../../../../src-core/games/saloon/santa-barbara/waitlist';
  import { openTimeline } from '../../../services/open-timeline';
  import Stepper from '../../../ui/Stepper.svelte';
  import { usualSeats, whyNotSeated } from '../seats';
  import SeatsField from '../SeatsField.svelte';
  import SetupFrame from '../SetupFrame.svelte';
  import Cover from './Cover.svelte';
  import { gangColours } from './gang-colours';
  import GangChoice from './GangChoice.svelte';
  import SheetBuilder from './SheetBuilder.svelte';

  const { onback }: { onback: () => void } = $props();

  const MOST_KILLS = 99;
  const rules = houseRules();

  const previous = openTimeline(santaBarbara)?.state;

  // The one person sits last, so as not to be shot before their first action.
  let seats = $state<Seat[]>(
    previous ? entrantsOf(previous) : usualSeats(santaBarbara.players.usual).reverse(),
  );
  let killsToWin = $state(previous?.killsToWin ?? rules.settings.killsToWin.value);
  let isEndless = $state(previous?.killsToWin === null);
  let editing = $state<Entrant | null>(null);

  function isEntrant(seat: Seat): seat is Entrant {
    return 'sheet' in seat;
  }

  const entrants = $derived(seats.filter(isEntrant));

  // A seat arrives bare, and is given a gang and a ready sheet.
  $effect.pre(() => {
    const place = seats.findIndex((seat) => !isEntrant(seat));
    const seat = seats[place];
    if (!seat) return;
    const name = freshName(
      rules,
      entrants.map(({ sheet }) => sheet),
      place,
    );
    Object.assign(seat, { gang: smallerGang(entrants), sheet: sheetFrom(readyBuild(rules, place), name) });
  });
</script>

<SetupFrame
  game={santaBarbara}
  objection={whyNotSeated(seats) ?? whyNotReady(rules, entrants)}
  create={(chance) => newMatch(rules, chance, entrants, isEndless ? null : killsToWin)}
  {onback}
>
  <div class="columns">
    <SeatsField bind:seats players={santaBarbara.players}>
      {#snippet extra(index)}
        {const entrant = $derived(entrants[index])}
        {#if entrant}
          {const { name, weapon, skills } = $derived(entrant.sheet)}
          <GangChoice
            {rules}
            label="Gang of seat {index + 1}"
            value={entrant.gang}
            onchange={(gang) => (entrant.gang = gang)}
          />
          <button class="sheet" style={gangColours(entrant.gang)} onclick={() => (editing = entrant)}>
            <span class="visually-hidden">Sheet of seat {index + 1}:</span>
            <span class="truncate grow">
              {name}
              <small class="soft">
                {byId(rules.weapons, weapon).name}, {skills
                  .map((id) => byId(rules.skills, id).name)
                  .join(', ')}
              </small>
            </span>
            <Pencil />
          </button>
        {/if}
      {/snippet}
    </SeatsField>
    <section class="panel stack" aria-label="The match">
      <div class="picture" aria-hidden="true"><Cover /></div>
      <h2 class="eyebrow">The match</h2>
      <label class="check">
        <input type="checkbox" bind:checked={isEndless} /> Play until the referee ends it
      </label>
      {#if !isEndless}
        <div class="row">
          <span class="grow">Kills to win</span>
          <Stepper
            label="kills"
            value={killsToWin}
            min={1}
            max={MOST_KILLS}
            onstep={(kills) => (killsToWin = kills)}
          />
        </div>
      {/if}
      <p class="soft">Seats join from the top down, and the last to join acts first.</p>
      <p class="soft">
        To referee for a forum, make every seat a person, and enter their actions as they post them.
      </p>
    </section>
  </div>
</SetupFrame>
{#if editing}
  <SheetBuilder
    title="Sheet for {editing.name}"
    {rules}
    gang={editing.gang}
    initial={editing.sheet}
    others={entrants.filter((other) => other !== editing).map(({ sheet }) => sheet)}
    saveLabel="Keep this sheet"
    onsave={(sheet) => {
      if (editing) editing.sheet = sheet;
      editing = null;
    }}
    onclose={() => (editing = null)}
  />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 19rem;
    align-items: start;
    gap: 1rem;
  }
  .columns > :global([aria-label='Seats']) {
    gap: 0.35rem;
  }
  .sheet {
    position: relative;
    width: 25rem;
    padding-block: 0.35rem;
    border-left: 0.35rem solid var(--gang);
    text-align: left;
  }
  small {
    margin-left: 0.3rem;
    font-weight: 400;
  }
  .picture {
    overflow: hidden;
    border-radius: var(--radius);
    line-height: 0;
  }
</style>
