<script lang="ts">
  import { toInches, toUnits } from '../../src-core/geometry/units';
  import { clamp } from '../../src-core/numbers';
  import NumberField from './NumberField.svelte';
  import { chosenUnits } from './units.svelte';

  /** Every number here is in inches, whatever the player sees and types. */
  interface Props {
    /** The units are added: "Width" reads "Width (inches)" or "Width (cm)". */
    label: string;
    value: number;
    min: number;
    max: number;
    hideLabel?: boolean;
    oncommit: (inches: number) => void;
  }

  const { label, value, min, max, hideLabel, oncommit }: Props = $props();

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
