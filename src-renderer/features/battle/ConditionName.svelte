<script lang="ts">
  import { EXPIRY_WORDS } from '../../../src-core/games/skedaddle/events/status-marker-events';
  import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';
  import { statusMarkersOn } from '../../../src-core/games/skedaddle/state/status-marker';
  import Explained from '../../ui/Explained.svelte';

  const { battle, figure, name }: { battle: Battle; figure: Figure; name: string } = $props();

  const marker = $derived(statusMarkersOn(battle, figure).find((held) => held.name === name));
</script>

{#if marker}
  <Explained {name} text="{marker.text ?? ''} It stays {EXPIRY_WORDS[marker.until]}." />
{:else}{name}{/if}
