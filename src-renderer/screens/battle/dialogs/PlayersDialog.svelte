<script lang="ts">
  import { isLost } from '../../../../src-core/games/skedaddle/state/pieces';
  import { boardWidthRem } from '../../../features/battle/players/board-width';
  import SeatingBoard from '../../../features/battle/players/SeatingBoard.svelte';
  import BattleDialog from './BattleDialog.svelte';
  import type { DialogProps } from './dialog-props';

  const { session, onclose }: DialogProps = $props();
  const battle = $derived(session.state);
</script>

<BattleDialog {session} {onclose} title="Players" widthRem={boardWidthRem(battle.sides.length)}>
  <SeatingBoard
    chart={battle}
    colours={battle.sides.map(({ colour }) => colour)}
    lostIds={battle.figures.filter(isLost).map(({ id }) => id)}
    give={(command, ondone) => session.run(command, { ondone })}
  />
</BattleDialog>
