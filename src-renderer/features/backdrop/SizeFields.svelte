<script lang="ts">
  import Swap from '@lucide/svelte/icons/arrow-left-right';
  import { distanceBetween } from '../../../src-core/geometry/point';
  import LengthField from '../../ui/LengthField.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import type { BackdropDraft } from './backdrop-draft.svelte';

  const { draft }: { draft: BackdropDraft } = $props();

  const SIDES = [
    ['widthInches', 'Top edge'],
    ['heightInches', 'Side edge'],
  ] as const;
  // Wider than any table, so that a wrong size is explained and not quietly changed.
  const LEAST_LENGTH_INCHES = 0.1;
  const MOST_LENGTH_INCHES = 10_000;
  const MOST_PIXELS_PER_INCH = 2400;

  const { size, scale } = $derived(draft);
  const apartPixels = $derived(distanceBetween(...scale.ends));

  function setLength(lengthInches: number): void {
    draft.scale = { ...scale, lengthInches };
  }
</script>

<div class="row">
  {#if draft.kind === 'photo'}
    {#each SIDES as [key, label] (key)}
      <LengthField
        {label}
        value={size[key]}
        min={LEAST_LENGTH_INCHES}
        max={MOST_LENGTH_INCHES}
        oncommit={(inches) => (draft.size = { ...size, [key]: inches })}
      />
    {/each}
    <button
      aria-label="Swap the two lengths"
      title="Swap the two lengths"
      onclick={() => draft.swapLengths()}
    >
      <Swap />
    </button>
  {:else}
    <LengthField
      label="From 1 to 2"
      value={scale.lengthInches}
      min={LEAST_LENGTH_INCHES}
      max={MOST_LENGTH_INCHES}
      oncommit={setLength}
    />
    <NumberField
      label="Or pixels per inch"
      value={Number((apartPixels / scale.lengthInches).toFixed(2))}
      min={1}
      max={MOST_PIXELS_PER_INCH}
      oncommit={(pixelsPerInch) => setLength(Math.max(LEAST_LENGTH_INCHES, apartPixels / pixelsPerInch))}
    />
  {/if}
</div>

<style>
  .row {
    align-items: end;
  }
  .row > :global(.field) {
    flex: 1;
  }
  button {
    padding-block: 0.45rem;
  }
</style>
