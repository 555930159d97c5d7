<script lang="ts">
  import { z } from 'zod';
  import type { Chance } from '../../../../src-core/engine/chance';
  import { ragingGunBattle } from '../../../../src-core/games/saloon/raging-gun-battle/game';
  import { shippedRules } from '../../../../src-core/games/saloon/raging-gun-battle/rules';
  import { newGunBattle } from '../../../../src-core/games/saloon/raging-gun-battle/setup';
  import { type GunBattle, PLAYERS } from '../../../../src-core/games/saloon/raging-gun-battle/state';
  import { openTimeline } from '../../../services/open-timeline';
  import SelectField from '../../../ui/SelectField.svelte';
  import { FormDraft } from '../form-draft.svelte';
  import { chooseFirstSeat, firstSeat, seatDraftSchema, usualSeats, whyNotSeated } from '../seats';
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

  const rowSchema = seatDraftSchema.extend({
    picked: z.enum([...archetypes, OWN]).optional(),
    typed: z.string().optional(),
  });

  const draft = new FormDraft(ragingGunBattle.id, z.object({ seats: z.array(rowSchema) }), {
    seats:
      veterans?.map(({ name, computer, archetype }) => ({
        name,
        computer,
        ...(archetypes.includes(archetype) ? { picked: archetype } : { picked: OWN, typed: archetype }),
      })) ?? usualSeats(PLAYERS.usual),
  });
  const { form } = draft;

  const { seats } = $derived(form);
  const picks = $derived(
    seats.map(
      ({ picked }, index) => picked ?? archetypes.at((-1 - index * STRIDE) % archetypes.length) ?? OWN,
    ),
  );
  const cast = $derived(
    seats.map(({ name, computer, typed }, index) => ({
      name: name.trim(),
      computer,
      archetype: (picks[index] === OWN ? typed?.trim() : picks[index]) ?? '',
    })),
  );
  const objection = $derived(
    whyNotSeated(seats) ??
      (cast.some(({ archetype }) => !archetype) ? 'Give every seat an archetype.' : null),
  );

  const create = (chance: Chance): GunBattle => newGunBattle(chance, cast, firstSeat(seats));
</script>

<SetupFrame game={ragingGunBattle} {objection} {draft} {create} {onback}>
  <div class="columns">
    <div class="stack">
      <SeatsField bind:seats={form.seats} equip={(seat) => seat} players={PLAYERS}>
        {#snippet extra(index)}
          {const seat = $derived(seats[index] as z.infer<typeof rowSchema>)}
          <Mugshot archetype={cast[index]?.archetype ?? ''} />
          <SelectField
            label="Archetype of seat {index + 1}"
            hideLabel
            options={OPTIONS}
            value={picks[index]}
            onpick={(name) => (seat.picked = name)}
          />
          {#if picks[index] === OWN}
            <input
              size="12"
              maxlength="40"
              aria-label="Own archetype of seat {index + 1}"
              placeholder="Archetype"
              bind:value={seat.typed}
            />
          {/if}
        {/snippet}
      </SeatsField>
      <section class="panel">
        <SelectField
          label="Who knows most about guns, or John Woo’s films? They go first."
          options={seats.map(({ name }, index) => [index, name] as const)}
          value={firstSeat(seats)}
          onpick={(index) => chooseFirstSeat(seats, index)}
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
