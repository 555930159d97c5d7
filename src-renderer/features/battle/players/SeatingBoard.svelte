<script lang="ts">
  import type { SeatingChart } from '../../../../src-core/campaign/planned-seating';
  import type { PlayerCommand } from '../../../../src-core/games/skedaddle/by-hand/player-edits';
  import type { Side } from '../../../../src-core/games/skedaddle/state/battle-state';
  import Choice from '../../../ui/Choice.svelte';
  import MarkTag from '../../../ui/MarkTag.svelte';
  import SideSeats from './SideSeats.svelte';

  interface Props {
    chart: SeatingChart;
    colours: readonly Side['colour'][];
    lostIds?: readonly string[];
    give: (command: PlayerCommand, ondone?: () => void) => void;
  }

  const { chart, colours, lostIds = [], give }: Props = $props();
</script>

<div class="sides">
  {#each chart.sides as side, index (side.id)}
    <SideSeats {chart} {side} colour={colours[index]} {lostIds} {give} />
  {/each}
</div>
<div class="row foot">
  {#if chart.players?.length}
    <p class="soft grow">Click figures to give them to a team-mate, or to the next player that you add.</p>
    <Choice
      label="Special cards"
      options={[
        [false, 'A hand for each side'],
        [true, 'A hand for each player'],
      ]}
      value={chart.handsPerPlayer ?? false}
      onpick={(perPlayer) => give({ type: 'set-hands', perPlayer })}
    />
    <span class="mark"><MarkTag mark="house" /></span>
  {:else}
    <p class="soft">
      Where several people share a side, name them. Each gets some figures, and is called when their card
      comes up.
    </p>
  {/if}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr));
    gap: 0.6rem;
  }
  .foot {
    align-items: end;
  }
  p,
  .mark {
    padding-bottom: 0.4rem;
  }
</style>
