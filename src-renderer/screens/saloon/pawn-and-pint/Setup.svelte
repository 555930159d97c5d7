<script lang="ts">
  import { z } from 'zod';
  import { pawnAndPint as game } from '../../../../src-core/games/saloon/pawn-and-pint/game';
  import { loadRules } from '../../../../src-core/games/saloon/pawn-and-pint/rules';
  import { freshShootout } from '../../../../src-core/games/saloon/pawn-and-pint/state';
  import { openTimeline } from '../../../services/open-timeline';
  import { FormDraft } from '../form-draft.svelte';
  import { chooseFirstSeat, firstSeat, seatDraftSchema, startingSeats, whyNotSeated } from '../seats';
  import SeatsField from '../SeatsField.svelte';
  import SetupFrame from '../SetupFrame.svelte';
  import Chart from './Chart.svelte';

  const { onback }: { onback: () => void } = $props();

  const FIRST_SEATS = 4;

  const draft = new FormDraft(game.id, z.object({ seats: z.array(seatDraftSchema) }), {
    seats: startingSeats(openTimeline(game)?.state.seats, FIRST_SEATS),
  });
  const { form } = draft;

  const youngest = $derived(firstSeat(form.seats));
</script>

<SetupFrame
  {game}
  objection={whyNotSeated(form.seats)}
  {draft}
  create={(chance) => freshShootout(chance, form.seats, youngest)}
  {onback}
>
  <div class="columns">
    <div class="stack">
      <SeatsField bind:seats={form.seats} equip={(seat) => seat} players={game.players}>
        {#snippet extra(index)}
          <label class="check">
            <input
              type="radio"
              name="youngest"
              aria-label="Seat {index + 1} is the youngest"
              checked={index === youngest}
              onchange={() => chooseFirstSeat(form.seats, index)}
            />
            Youngest
          </label>
        {/snippet}
      </SeatsField>
      <p class="soft">Who is the youngest? They shoot first. The seats run clockwise round the table.</p>
    </div>
    <Chart chart={loadRules().chart} />
  </div>
</SetupFrame>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 40rem) 24rem;
    gap: 1.5rem;
    justify-content: center;
    max-height: 42rem;
  }
</style>
