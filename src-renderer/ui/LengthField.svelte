<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { toInches, toUnits } from '../../src-core/geometry/units';
  import { clamp } from '../../src-core/numbers';
  import NumberField from './NumberField.svelte';
  import { chosenUnits } from './units.svelte';

  // Every number is in inches, whatever the player sees and types. The label gains the units: "Width (cm)".
  const { label, value, min, max, hideLabel, oncommit }: ComponentProps<typeof NumberField> = $props();

  const units = $derived(chosenUnits());
</script>

<NumberField
  label="{label} ({units === 'inches' ? 'inches' : 'cm'})"
  value={toUnits(value, units)}
  min={toUnits(min, units)}
  max={toUnits(max, units)}
  {hideLabel}
  oncommit={(amount) => oncommit(clamp(toInches(amount, units), min, max))}
/>
