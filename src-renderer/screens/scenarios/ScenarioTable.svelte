<script lang="ts">
  import type { Table } from '../../../src-core/table/table';
  import { shippedLayouts } from '../../../src-core/games/skedaddle/rules/ready-town';
  import { onOwnTable, tableToCopy } from '../../../src-core/games/skedaddle/scenario/markers';
  import type { Scenario } from '../../../src-core/games/skedaddle/scenario/definition';
  import { app } from '../../services/app-state.svelte';
  import SelectField from '../../ui/SelectField.svelte';

  const { scenario, onchange }: { scenario: Scenario; onchange: (scenario: Scenario) => void } = $props();

  const battle = $derived(app.battle?.battle ?? null);
  const options: (readonly [Table | null, string])[] = $derived([
    [null, 'Whichever the players have'],
    ...(scenario.table ? [[scenario.table, 'Its own'] as const] : []),
    ...(battle ? [[tableToCopy(battle), `Copy the table of ${battle.title}`] as const] : []),
    ...(app.campaign?.session.state.layouts ?? []).map(
      (layout) => [layout, `Copy ${layout.name} (yours)`] as const,
    ),
    ...shippedLayouts().map(({ name, table }) => [table, `Copy ${name}`] as const),
  ]);
</script>

<SelectField
  label="Table"
  {options}
  value={scenario.table}
  onpick={(table) => onchange(table ? onOwnTable(scenario, table) : { ...scenario, table })}
/>
