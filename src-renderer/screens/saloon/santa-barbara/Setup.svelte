<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { z } from 'zod';
  import { santaBarbara } from '../../../../src-core/games/saloon/santa-barbara/game';
  import { houseRules } from '../../../../src-core/games/saloon/santa-barbara/house-rules';
  import { byId } from '../../../../src-core/games/saloon/santa-barbara/rule-set';
  import {
    entrantsOf,
    newMatch,
    readyEntrant,
    whyNotReady,
  } from '../../../../src-core/games/saloon/santa-barbara/setup';
  import type { Sheet } from '../../../../src-core/games/saloon/santa-barbara/sheet';
  import type { Entrant } from '../../../../src-core/games/saloon/santa-barbara/waitlist';
  import { openTimeline } from '../../../services/open-timeline';
  import Stepper from '../../../ui/Stepper.svelte';
  import { FormDraft } from '../form-draft.svelte';
  import { usualSeats, whyNotSeated } from '../seats';
  import SeatsField from '../SeatsField.svelte';
  import SetupFrame from '../SetupFrame.svelte';
  import Cover from './Cover.svelte';
  import { entrantDraftSchema } from './draft-schemas';
  import { gangColours } from './gang-colours';
  import GangChoice from './GangChoice.svelte';
  import SheetBuilder from './SheetBuilder.svelte';

  const { onback }: { onback: () => void } = $props();

  const MOST_KILLS = 99;
  const rules = houseRules();

  const previous = openTimeline(santaBarbara)?.state;

  function usualEntrants(): Entrant[] {
    const seated: Entrant[] = [];
    // The one person sits last, so as not to be shot before their first action.
    for (const seat of usualSeats(santaBarbara.players.usual).reverse())
      seated.push(readyEntrant(rules, seat, seated));
    return seated;
  }

  const formSchema = z.object({
    entrants: z.array(entrantDraftSchema(rules)),
    killsToWin: z.int().positive(),
    isEndless: z.boolean(),
  });

  const draft = new FormDraft(santaBarbara.id, formSchema, {
    entrants: previous ? structuredClone(entrantsOf(previous)) : usualEntrants(),
    killsToWin: previous?.killsToWin ?? rules.settings.killsToWin.value,
    isEndless: previous?.killsToWin === null,
  });
  const { form } = draft;

  /** The builder changes the seat's own sheet. `before` is for Cancel. */
  let editing = $state<{ entrant: Entrant; before: Sheet } | null>(null);

  const { entrants, killsToWin, isEndless } = $derived(form);

  function close(): void {
    editing = null;
  }

  function cancel(): void {
    if (editing) editing.entrant.sheet = editing.before;
    close();
  }
</script>

<SetupFrame
  game={santaBarbara}
  objection={whyNotSeated(entrants) ?? whyNotReady(rules, entrants)}
  {draft}
  create={(chance) => newMatch(rules, chance, entrants, isEndless ? null : killsToWin)}
  {onback}
>
  <div class="columns">
    <SeatsField
      bind:seats={form.entrants}
      equip={(seat) => readyEntrant(rules, seat, entrants)}
      players={santaBarbara.players}
    >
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
          <button
            class="sheet"
            style={gangColours(entrant.gang)}
            onclick={() => (editing = { entrant, before: $state.snapshot(entrant.sheet) })}
          >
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
        <input type="checkbox" bind:checked={form.isEndless} /> Play until the referee ends it
      </label>
      {#if !isEndless}
        <div class="row">
          <span class="grow">Kills to win</span>
          <Stepper
            label="kills"
            value={killsToWin}
            min={1}
            max={MOST_KILLS}
            onstep={(kills) => (form.killsToWin = kills)}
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
  {const { entrant } = $derived(editing)}
  <SheetBuilder
    title="Sheet for {entrant.name}"
    {rules}
    gang={entrant.gang}
    bind:sheet={entrant.sheet}
    others={entrants.filter((other) => other !== entrant).map(({ sheet }) => sheet)}
    saveLabel="Keep this sheet"
    onsave={close}
    oncancel={cancel}
    onclose={close}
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
