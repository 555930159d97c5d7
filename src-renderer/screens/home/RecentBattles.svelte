<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { GameListing } from '../../../src-core/host/host';
  import { skedaddle } from '../../../src-core/games/skedaddle/game';
  import { app } from '../../services/app-state.svelte';
  import { savedWhen } from '../../ui/saved-when';
  import DeletedGames from './DeletedGames.svelte';

  let listings = $state.raw<GameListing[]>();
  let deleted = $state.raw<GameListing[]>([]);

  $effect(() => {
    const revision = app.libraryRevision;
    void app.listGames().then((latest) => {
      if (revision === app.libraryRevision) listings = latest;
    });
  });

  /** A deleted battle keeps its place in the list, with the way back. */
  const rows = $derived(
    [
      ...(listings ?? []).filter(({ ref }) => deleted.every((gone) => gone.ref.id !== ref.id)),
      ...deleted,
    ].sort((first, second) => second.savedAt.localeCompare(first.savedAt)),
  );

  const heading = $derived(
    rows.some(({ gameId, problem }) => !problem && gameId !== skedaddle.id)
      ? 'Recent games'
      : 'Recent battles',
  );

  async function remove(listing: GameListing): Promise<void> {
    await app.deleteGame(listing.ref);
    if (!app.problem && !deleted.includes(listing)) deleted = [...deleted, listing];
  }

  async function bringBack(listing: GameListing): Promise<void> {
    await app.undeleteGame(listing.ref);
    if (!app.problem) deleted = deleted.filter((gone) => gone !== listing);
  }
</script>

<section class="panel" aria-label={heading}>
  <h2 class="eyebrow">{heading}</h2>
  {#if rows.length > 0}
    <ul>
      {#each rows as listing (listing.ref.id)}
        <li class="row">
          {#if deleted.includes(listing)}
            <p class="grow truncate soft">Deleted: {listing.title}</p>
            <button
              aria-label="Undo deleting {listing.title}"
              onclick={() => bringBack(listing)}
              {@attach (button) => button.focus()}
            >
              Undo
            </button>
          {:else}
            <button class="quiet grow open" onclick={() => app.openGame(listing.ref)}>
              <strong class="truncate"><span class="visually-hidden">Open</span> {listing.title}</strong>
              <span class="truncate">
                <span class={{ live: !listing.finished, damaged: listing.problem }}>{listing.progress}</span>
                · {savedWhen(listing.savedAt, Date.now())}
              </span>
              {#if rows.some(({ ref }) => ref.id === listing.copyOfId)}<small>Conflicted copy</small>{/if}
              {#if listing.problem}<small>{listing.problem}</small>{/if}
            </button>
            {#if listing.finished && listing.gameId === skedaddle.id}
              <button
                class="quiet"
                aria-label="Replay {listing.title}"
                onclick={() => app.replay(listing.ref.id)}
              >
                <History /> Replay
              </button>
            {/if}
            <button class="quiet" aria-label="Delete {listing.title}" onclick={() => remove(listing)}>
              <Trash />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {:else if listings}
    <p class="display">All quiet in town</p>
    <p class="soft">Start a quick gunfight. Every battle is saved at each step, and waits for you here.</p>
  {/if}
  <DeletedGames justDeleted={deleted} />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    align-self: start;
    max-height: 100%;
    background: color-mix(in srgb, var(--ground) 92%, transparent);
  }
  ul {
    margin: 0 -0.5rem;
    overflow: auto;
  }
  li {
    position: relative;
    min-height: 3.5rem;
    padding: 0.2rem;
  }
  li + li {
    border-top: 1px solid var(--raised);
  }
  li p {
    padding-left: 0.5rem;
  }
  .open {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    text-align: left;
  }
  strong {
    color: var(--text);
    font-size: 1.1rem;
  }
  small {
    overflow-wrap: anywhere;
  }
  .live {
    color: var(--accent-text);
  }
  .damaged {
    color: var(--bad);
  }
  .display {
    font-size: 1.3rem;
  }
</style>
