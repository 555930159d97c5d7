<script lang="ts">
  import { EDGES } from '../../../src-core/games/skedaddle/state/battle-state';
  import type { ScenarioChoice } from '../../../src-core/games/skedaddle/scenario/play';
  import { hasAttackers } from '../../../src-core/games/skedaddle/state/scenario-state';
  import SelectField from '../../ui/SelectField.svelte';

  interface Props {
    sides: readonly { id: string; name: string }[];
    choice: ScenarioChoice;
  }

  let { sides, choice = $bindable() }: Props = $props();
</script>

{#if choice.scenario && hasAttackers(choice.scenario)}
  <div class="fields">
    <SelectField
      label="Attackers"
      options={sides.map(({ id, name }) => [id, name] as const)}
      value={choice.attackerSideId}
      onpick={(attackerSideId) => (choice = { ...choice, attackerSideId })}
    />
    {#if choice.scenario.deployment === 'raiders'}
      <SelectField
        label="Secret edge"
        options={[[undefined, 'Random'], ...EDGES.map((edge) => [edge, `The ${edge}`] as const)]}
        value={choice.raidersEdge}
        onpick={(raidersEdge) => (choice = { ...choice, raidersEdge })}
      />
    {/if}
  </div>
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.6rem;
  }
</style>
