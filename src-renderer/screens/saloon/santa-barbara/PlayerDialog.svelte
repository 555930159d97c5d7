<script lang="ts">
  import { counted } from '../../../../src-core/words';
  import {
    fighterOf,
    gangName,
    type GangMatch,
    type Player,
    waitlistEntry,
  } from '../../../../src-core/games/saloon/santa-barbara/state';
  import Dialog from '../../../ui/Dialog.svelte';
  import { gangColours } from './gang-colours';
  import SheetCard from './SheetCard.svelte';

  const {
    match,
    player,
    onleave,
    onclose,
  }: { match: GangMatch; player: Player; onleave: () => void; onclose: () => void } = $props();

  const fighter = $derived(fighterOf(match, player.id));
  const sheet = $derived((fighter ?? waitlistEntry(match, player.id))?.sheet);
</script>

<Dialog title="{player.name}, of the {gangName(match.rules, player.gang)}" widthRem={30} {onclose}>
  <div style={gangColours(player.gang)}>
    {#if sheet}<SheetCard rules={match.rules} {sheet} usedItems={fighter?.usedItems} />{/if}
  </div>
  {#snippet footer()}
    <p class="grow soft">{counted(player.kills, 'kill')}, {counted(player.deaths, 'death')}</p>
    <button class="primary" onclick={onclose}>Done</button>
    {#if !match.over}<button onclick={onleave}>Remove from the match</button>{/if}
  {/snippet}
</Dialog>
