<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import { forecastSwitch } from './forecast-switch';
</script>

<button
  title="Each side’s chance of winning, from computer play"
  aria-pressed={forecastSwitch.on}
  onclick={() => (forecastSwitch.on = !forecastSwitch.on)}
>
  <Scale /> Forecast
</button>
