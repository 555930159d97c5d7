<script lang="ts">
  import type { ScenarioChoice } from '../../../../src-core/games/skedaddle/scenario/play';
  import BattleDialog from './BattleDialog.svelte';
  import BuildingDamage from './BuildingDamage.svelte';
  import type { DialogProps } from './dialog-props';
  import AttackerFields from '../../../features/scenarios/AttackerFields.svelte';
  import ScenarioBrief from '../../../features/scenarios/ScenarioBrief.svelte';
  import ScenarioSelect from '../../../features/scenarios/ScenarioSelect.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import { setUpScenario } from '../../../features/scenarios/set-up-scenario';

  const { session, onclose }: DialogProps = $props();

  const battle = $derived(session.state);
  const play = $derived(battle.scenario);
  const inForce: ScenarioChoice = $derived({
    scenario: play && { ...play.terms, table: null },
    attackerSideId: play?.attackerSideId ?? battle.sides[1]?.id ?? '',
  });
  let choice = $derived(inForce);
  const isBrowsing = $derived(choice !== inForce);
</script>

<BattleDialog {session} {onclose} title={choice.scenario?.name ?? 'Scenario'} widthRem={play ? 68 : 38}>
  <div class={{ columns: play }}>
    <div class="stack">
      {#if battle.turn === 0}
        <ScenarioSelect value={choice.scenario} onpick={(scenario) => (choice = { ...choice, scenario })} />
        <AttackerFields sides={battle.sides} bind:choice />
      {/if}
      {#if choice.scenario}
        <ScenarioBrief terms={choice.scenario} />
      {:else}
        <p class="soft">
          With no scenario, the last side standing wins. One can be chosen until the first card is drawn.
        </p>
      {/if}
      {#if !play}<BuildingDamage {session} />{/if}
      {#if isBrowsing}
        <button class="primary" onclick={() => setUpScenario(session, choice, onclose)}>
          {choice.scenario ? 'Set it up and deploy' : 'Play with no scenario'}
        </button>
      {/if}
    </div>
    {#if play}<div inert={isBrowsing}><ScoreSheet {session} {play} /></div>{/if}
  </div>
</BattleDialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
    gap: 1.4rem;
  }
  .stack {
    outline: none;
  }
  [inert] {
    opacity: 0.4;
  }
</style>
