<script lang="ts">
  import type { GameListing } from '../../../src-core/host/host';
  import { app } from '../../services/app-state.svelte';
  import { host } from '../../services/host';
  import { savedWhen } from '../../ui/saved-when';

  /** `justDeleted` still have their place, and their Undo, in the list above. */
  const { justDeleted }: { justDeleted: readonly GameListing[] } = $props();

  let stored = $state.raw<GameListing[]>([]);

  $effect(() => {
    const revision = app.libraryRevision;
    // The list above reports a library that cannot be read.
    void host
      .listDeletedGames({ campaign: app.campaignId })
      .catch(() => [])
      .then((latest) => revision === app.libraryRevision && (stored = latest));
  });

  const rows = $derived(stored.filter(({ ref }) => justDeleted.every((gone) => gone.ref.id !== ref.id)));

  function bringBack(listing: GameListing): void {
    stored = stored.filter((other) => other !== listing);
    void app.undeleteGame(listing.ref);
  }
</script>

{#if rows.length > 0}
  <details>
    <summary class="soft">Deleted ({rows.length})</summary>
    <ul aria-label="Deleted">
      {#each rows as listing (listing.ref.id)}
        <li class="row">
          <div class="grow">
            <p class="truncate"><strong>{listing.title}</strong></p>
            <p class="truncate soft">{listing.progress} · {savedWhen(listing.savedAt, Date.now())}</p>
          </div>
          <button aria-label="Bring back {listing.title}" onclick={() => bringBack(listing)}>
            Bring back
          </button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  details {
    flex: none;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }
  summary {
    cursor: pointer;
  }
  ul {
    max-height: 12rem;
    overflow: auto;
  }
  li {
    padding: 0.3rem 0.2rem;
  }
  button {
    flex: none;
  }
</style>
