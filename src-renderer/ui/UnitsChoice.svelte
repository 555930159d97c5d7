<script lang="ts">
  import Choice from './Choice.svelte';
  import { chooseUnits, chosenUnits } from './units.svelte';
</script>

<Choice
  label="Units"
  options={[
    ['inches', 'Inches'],
    ['centimetres', 'Centimetres'],
  ] as const}
  value={chosenUnits()}
  onpick={chooseUnits}
/>
