<script lang="ts">
  import type { SeatingChart } from '../../../src-core/campaign/planned-seating';
  import type { PlayerCommand } from '../../../src-core/games/skedaddle/by-hand/player-edits';
  import type { Side } from '../../../src-core/games/skedaddle/state/battle-state';
  import { boardWidthRem } from '../../features/battle/players/board-width';
  import SeatingBoard from '../../features/battle/players/SeatingBoard.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    chart: SeatingChart;
    colours: readonly Side['colour'][];
    /** Makes the change, or says why not. */
    edit: (command: PlayerCommand) => string | null;
    onclose: () => void;
  }

  const { chart, colours, edit, onclose }: Props = $props();

  let objection = $state<string | null>(null);

  function give(command: PlayerCommand, ondone?: () => void): void {
    objection = edit(command);
    if (objection === null) ondone?.();
  }
</script>

<Dialog title="Players" widthRem={boardWidthRem(chart.sides.length)} {onclose}>
  <SeatingBoard {chart} {colours} {give} />
  {#snippet footer()}
    <p class="grow" role="alert">{objection}</p>
    <button onclick={onclose}>Done <kbd aria-hidden="true">Esc</kbd></button>
  {/snippet}
</Dialog>

<style>
  p {
    color: var(--bad);
  }
</style>
