<script lang="ts">
  import { clamp } from '../../../src-core/numbers';
  import { MAX_PIXELS_PER_INCH } from '../../table/viewport';
  import NumberField from '../../ui/NumberField.svelte';
  import type { ScreenReport } from './messages';
  import { acrossDiagonal } from './real-size';

  interface Props {
    screen: ScreenReport;
    /** Device pixels to an inch. */
    density: number;
    onchange: (density: number) => void;
  }

  const { screen, density, onchange }: Props = $props();

  const LARGEST_DIAGONAL_INCHES = 200;
  const SMALLEST_DIAGONAL_INCHES = 7;
  const NUDGE = 1.002;

  const least = $derived(acrossDiagonal(screen.resolution, LARGEST_DIAGONAL_INCHES));
  const most = $derived(
    Math.min(
      acrossDiagonal(screen.resolution, SMALLEST_DIAGONAL_INCHES),
      MAX_PIXELS_PER_INCH * screen.pixelRatio,
    ),
  );

  function tryDensity(tried: number): void {
    onchange(clamp(tried, least, most));
  }
</script>

<p>The display now shows a ruler and a playing card. Type the screen’s size, if you know it:</p>
<div class="diagonal" {@attach (field) => field.querySelector('input')?.focus()}>
  <NumberField
    label="Screen diagonal (inches)"
    value={Number(acrossDiagonal(screen.resolution, density).toFixed(1))}
    min={SMALLEST_DIAGONAL_INCHES}
    max={LARGEST_DIAGONAL_INCHES}
    oncommit={(inches) => tryDensity(acrossDiagonal(screen.resolution, inches))}
  />
</div>
<p>Or hold a tape or a poker card against the display, and slide until the picture matches it:</p>
<div class="row">
  <button onclick={() => tryDensity(density / NUDGE)}>Smaller</button>
  <!-- By ratio, so that a step is as fine on a projector as on a monitor. -->
  <input
    class="grow"
    type="range"
    aria-label="Size of an inch"
    aria-valuetext="{density.toFixed(1)} pixels"
    min={Math.log(least)}
    max={Math.log(most)}
    step={Math.log(NUDGE)}
    value={Math.log(density)}
    oninput={({ currentTarget }) => tryDensity(Math.exp(currentTarget.valueAsNumber))}
  />
  <button onclick={() => tryDensity(density * NUDGE)}>Larger</button>
</div>

<style>
  .diagonal {
    width: 11rem;
  }
  [type='range'] {
    padding: 0;
  }
</style>
