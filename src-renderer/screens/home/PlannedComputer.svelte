<script lang="ts">
  import type { SeatingChart } from '../../../src-core/campaign/planned-seating';
  import type { PlayerCommand } from '../../../src-core/games/skedaddle/by-hand/player-edits';
  import { playersOf } from '../../../src-core/games/skedaddle/state/players';
  import PaceChoice from '../../features/battle/players/PaceChoice.svelte';
  import SkillSelect from '../../features/battle/players/SkillSelect.svelte';

  interface Props {
    chart: SeatingChart;
    /** The side's place. */
    index: number;
    give: (command: PlayerCommand) => void;
  }

  const { chart, index, give }: Props = $props();

  const side = $derived(chart.sides[index]);
  /** There is one pace for the battle, so it is asked for once. */
  const firstIndex = $derived(
    chart.sides.findIndex(({ id, computer }) => computer ?? playersOf(chart, id).some((one) => one.computer)),
  );
</script>

{#if side && playersOf(chart, side.id).length === 0}
  <SkillSelect
    seatName={side.name}
    skill={side.computer}
    onpick={(skill) => give({ type: 'set-computer', seatId: side.id, skill })}
  />
{/if}
{#if index === firstIndex}
  <div class="pace">
    <PaceChoice
      hideLabel
      pace={chart.computerPace}
      onpick={(pace) => give({ type: 'set-computer-pace', pace })}
    />
  </div>
{/if}

<style>
  .pace {
    flex: 0 1 12.6rem;
    font-size: 0.9rem;
  }
</style>
