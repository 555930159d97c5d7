<script lang="ts">
  import type { Rulings } from '../../../src-core/games/saloon/rulings';
  import MarkTag from '../../ui/MarkTag.svelte';

  const { rulings }: { rulings: Rulings } = $props();

  const areAllOurs = $derived(rulings.every(({ mark }) => mark === 'house'));
</script>

<h3>
  Rulings {#if areAllOurs}<MarkTag mark="house" />{/if}
</h3>
<ul>
  {#each rulings as { mark, text } (text)}
    <li>
      {text}
      {#if !areAllOurs}<MarkTag {mark} />{/if}
    </li>
  {/each}
</ul>
