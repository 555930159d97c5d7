<script lang="ts">
  import { alliancesOf } from '../../../../src-core/games/skedaddle/state/alliances';
  import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { listed } from '../../../../src-core/words';
  import Handshake from '@lucide/svelte/icons/handshake';

  const { battle, sideId }: { battle: Battle; sideId: string } = $props();

  const alliances = $derived(alliancesOf(battle.sides).filter((group) => group.length > 1));
  const place = $derived(alliances.findIndex((group) => group.some(({ id }) => id === sideId)));
  const allies = $derived(alliances[place]?.filter(({ id }) => id !== sideId) ?? []);
  const words = $derived(`Allied with ${listed(allies.map(({ name }) => name))}`);
</script>

<!-- Allies share a letter, which needs no colour to read. -->
{#if allies.length > 0}
  <span class="tag" role="img" aria-label={words} title={words}><Handshake />{'ABC'[place]}</span>
{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.2em;
    font-weight: 700;
    line-height: 1.25;
  }
</style>
