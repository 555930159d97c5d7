<script lang="ts">
  import { findAftermath } from '../../../src-core/campaign/aftermath';
  import type { GameListing } from '../../../src-core/host/host';
  import { skedaddle } from '../../../src-core/games/skedaddle/game';
  import { savedWhen } from '../../ui/saved-when';
  import type { CampaignSession } from '../../services/campaign-session';
  import { app } from '../../services/app-state.svelte';
  import EmptyNote from './EmptyNote.svelte';
  import { navigation } from '../../services/navigation.svelte';

  const STATUS_NAMES = { open: 'Begun', paid: 'Paid out', settled: '✓ Settled' };

  const { session, onsettle }: { session: CampaignSession; onsettle: (battleId: string) => void } = $props();

  let listings = $state.raw<GameListing[]>();

  $effect(() => {
    const revision = app.libraryRevision;
    void app.listGames().then((latest) => {
      if (revision === app.libraryRevision) listings = latest.filter(({ gameId }) => gameId === skedaddle.id);
    });
  });

  /** An aftermath outlives its battle. */
  const rows = $derived([
    ...(listings ?? []).map((listing) => ({ id: listing.ref.id, title: listing.title, listing })),
    ...session.state.chronicle.aftermaths
      .filter(({ battleId }) => listings?.every(({ ref }) => ref.id !== battleId))
      .map(({ battleId, title }) => ({ id: battleId, title, listing: null })),
  ]);
</script>

<header class="row">
  <h1 class="display grow">Battles</h1>
  <button onclick={() => navigation.go({ screen: 'home', request: { kind: 'warbands', warbandIds: [] } })}>
    New battle
  </button>
</header>
{#if rows.length > 0}
  <div class="panel">
    <table aria-label="Battles">
      <thead>
        <tr class="eyebrow"><th>Battle</th><th>Result</th><th>Aftermath</th><td></td></tr>
      </thead>
      <tbody>
        {#each rows as { id, title, listing } (id)}
          {const status = $derived(findAftermath(session.state, id)?.status)}
          <tr>
            <th scope="row">{title}<small>{listing && savedWhen(listing.savedAt, Date.now())}</small></th>
            <td>{listing?.progress ?? 'The battle is deleted or cannot be read'}</td>
            <td>{status ? STATUS_NAMES[status] : listing?.finished ? 'Waiting' : 'Still being fought'}</td>
            <td class="number">
              {#if status || listing?.finished}
                <button
                  class={{ primary: status !== 'settled' }}
                  aria-label="Aftermath of {title}"
                  onclick={() => onsettle(id)}
                >
                  Aftermath
                </button>
              {:else if listing}
                <button aria-label="Resume {title}" onclick={() => app.openGame(listing.ref)}>Resume</button>
              {/if}
              <button aria-label="Replay {title}" disabled={!listing} onclick={() => app.replay(id)}>
                Replay
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{:else if listings}
  <EmptyNote title="Not a shot fired yet">
    When a battle ends, its aftermath waits here: injuries, pay, bounties and advances.
  </EmptyNote>
{/if}
