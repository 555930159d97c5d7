<script lang="ts">
  import type { AnySaloonGame } from '../../../src-core/games/saloon/saloon-game';
  import Dialog from '../../ui/Dialog.svelte';
  import { saloonPart } from './saloon-parts';

  const { game, onclose }: { game: Pick<AnySaloonGame, 'id' | 'name' | 'credit'>; onclose: () => void } =
    $props();
</script>

<Dialog title={game.name} widthRem={50} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <article class="stack" tabindex="0">
    {#await saloonPart(game.id, 'Rules') then Rules}<Rules />{/await}
    {#if game.credit}<p class="soft">{game.credit}</p>{/if}
  </article>
</Dialog>

<style>
  article {
    outline: none;
  }
  article :global(h3) {
    margin-top: 0.4rem;
    color: var(--accent-text);
    font-size: 1.1rem;
  }
  article :global(:is(ul, ol)) {
    padding-left: 1.2rem;
    list-style: revert;
  }
  article :global(table) {
    border-collapse: collapse;
  }
  article :global(:is(th, td)) {
    padding: 0.2rem 0.8rem 0.2rem 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }
</style>
