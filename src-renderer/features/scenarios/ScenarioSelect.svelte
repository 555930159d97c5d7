<script lang="ts">
  import type { Scenario } from '../../../src-core/games/skedaddle/scenario/definition';
  import SelectField from '../../ui/SelectField.svelte';
  import { allScenarios } from './scenario-list';

  const { value, onpick }: { value: Scenario | null; onpick: (scenario: Scenario | null) => void } = $props();

  const scenarios = $derived(allScenarios());
</script>

<SelectField
  label="Scenario"
  options={[
    [null, 'None: last side standing'],
    ...scenarios.map(({ id, name, mark }) => [id, `${name} (${mark})`] as const),
  ]}
  value={value?.id ?? null}
  onpick={(id) => onpick(scenarios.find((scenario) => scenario.id === id) ?? null)}
/>
