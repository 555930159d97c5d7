<script lang="ts">
  import { skillOfSeat } from '../../../../src-core/games/skedaddle/state/computer-seats';
  import { sideOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import { seatsOf } from '../../../../src-core/games/skedaddle/state/players';
  import PaceChoice from '../../../features/battle/players/PaceChoice.svelte';
  import SkillSelect from '../../../features/battle/players/SkillSelect.svelte';
  import BattleDialog from './BattleDialog.svelte';
  import type { DialogProps } from './dialog-props';

  const { session, onclose }: DialogProps = $props();
  const battle = $derived(session.state);
</script>

<BattleDialog {session} {onclose} title="The computer" widthRem={34}>
  <ul>
    {#each seatsOf(battle) as { id, name, sideId } (id)}
      <li class="row">
        <strong class="display grow truncate" style:color="var(--side-{sideOf(battle, sideId).colour}-text)">
          {name}
        </strong>
        <SkillSelect
          seatName={name}
          skill={skillOfSeat(battle, id)}
          onpick={(skill) => session.run({ type: 'set-computer', seatId: id, skill })}
        />
      </li>
    {/each}
  </ul>
  <p class="soft">
    A greenhorn takes the best shot, or walks at the nearest enemy. A gunhand weighs cover, threat and
    objectives. A legend also looks ahead. None of them sees your hand or the deck.
  </p>
  <PaceChoice
    pace={battle.computerPace}
    onpick={(pace) => session.run({ type: 'set-computer-pace', pace })}
  />
</BattleDialog>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  strong {
    font-size: 1.1rem;
  }
</style>
