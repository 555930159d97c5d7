<script lang="ts">
  import type { Chance } from '../../../src-core/engine/chance';
  import Segmented from '../../ui/Segmented.svelte';

  const { dice, onchange }: { dice: Chance['dice']; onchange: (dice: Chance['dice']) => void } = $props();

  const OPTIONS = [
    { value: 'app', name: 'App dice' },
    { value: 'real', name: 'Real dice' },
  ] as const;
</script>

<Segmented label="Dice" options={OPTIONS} value={dice} {onchange} />
