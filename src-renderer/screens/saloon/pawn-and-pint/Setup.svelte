<script lang="ts">
  import { pawnAndPint as game } from '../../../../src-core/games/saloon/pawn-and-pint/game';
  import { loadRules } from '../../../../src-core/games/saloon/pawn-and-pint/rules';
  import { freshShootout } from '../../../../src-core/games/saloon/pawn-and-pint/state';
  import type { Seat } from '../../../../src-core/games/saloon/saloon-game';
  import { openTimeline } from '../../../services/open-timeline';
  import { startingSeats, whyNotSeated } from '../seats';
  import SeatsField from '../SeatsField.svelte';
  import SetupFrame from '../SetupFrame.svelte';
  import Chart from './Chart.svelte';

  const { onback }: { onback: () => void } = $props();

  const FIRST_SEATS = 4;

  let seats = $state(startingSeats(openTimeline(game)?.state.seats, FIRST_SEATS));
  // The seat itself, so that removing another does not move the choice.
  let chosen = $state.raw<Seat>();

  const youngest = $derived(chosen ? Math.max(0, seats.indexOf(chosen)) : 0);
</script>

<SetupFrame
  {game}
  objection={whyNotSeated(seats)}
  create={(chance) => freshShootout(chance, seats, youngest)}
  {onback}
>
  <div class="columns">
    <div class="stack">
      <SeatsField bind:seats players={game.players}>
        {#snippet extra(index)}
          <label class="check">
            <input
              type="radio"
              name="youngest"
              aria-label="Seat {index + 1} is the youngest"
              checked={index === youngest}
              onchange={() => (chosen = seats[index])}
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
