<script lang="ts">
  import type { GameListing } from '../../../src-core/host/host';
  import type { AnySaloonGame } from '../../../src-core/games/saloon/saloon-game';
  import { saloonGames } from '../../../src-core/games/saloon/catalogue';
  import { app } from '../../services/app-state.svelte';
  import GameRulesDialog from './GameRulesDialog.svelte';
  import { saloonPart } from './saloon-parts';
  import { navigation } from '../../services/navigation.svelte';

  const { gameIdToSetUp }: { gameIdToSetUp?: string } = $props();

  let listings = $state.raw<GameListing[]>([]);
  let explained = $state.raw<AnySaloonGame | null>(null);

  $effect(() => void app.listGames().then((latest) => (listings = latest)));
</script>

{#if gameIdToSetUp}
  {#await saloonPart(gameIdToSetUp, 'Setup') then Setup}
    <Setup onback={() => navigation.go({ screen: 'saloon' })} />
  {/await}
{:else}
  <div class="saloon">
    <header>
      <h1 class="display">The Saloon</h1>
      <p class="soft">Small gunfights, for the half hour before the table is ready.</p>
    </header>
    <ul>
      {#each saloonGames as game (game.id)}
        {const { least, most } = $derived(game.players)}
        {const unfinished = $derived(
          listings.find(({ gameId, finished }) => gameId === game.id && !finished),
        )}
        <li class="panel" aria-label={game.name}>
          <div class="cover" aria-hidden="true">
            {#await saloonPart(game.id, 'Cover') then Cover}<Cover />{/await}
          </div>
          <p class="eyebrow">{most === 1 ? 'Solo' : `${least} to ${most} players, or the computer`}</p>
          <h2 class="display">{game.name}</h2>
          <p>{game.tagline}</p>
          <p class="soft credit">{game.credit}</p>
          {#if unfinished}
            <button onclick={() => app.openGame(unfinished.ref)}>
              <span class="truncate">Resume · {unfinished.progress}</span>
            </button>
          {/if}
          <div class="row">
            <button
              class="primary grow"
              onclick={() => navigation.go({ screen: 'saloon', gameIdToSetUp: game.id })}
            >
              New game
            </button>
            <button onclick={() => (explained = game)}>How to play</button>
          </div>
        </li>
      {/each}
    </ul>
  </div>
{/if}
{#if explained}<GameRulesDialog game={explained} onclose={() => (explained = null)} />{/if}

<style>
  .saloon {
    display: grid;
    grid-template-rows: auto minmax(0, 36rem);
    gap: 1rem;
    align-content: center;
    padding: 1.2rem 2rem;
  }
  h1 {
    color: var(--accent-text);
    font-size: 2.2rem;
  }
  ul {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(4, minmax(0, 1fr));
    gap: 1rem;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
    min-height: 0;
    overflow: hidden;
  }
  .cover {
    flex: none;
    height: 42%;
    margin: -1rem -1rem 0.4rem;
    background: var(--ground-deep);
  }
  .cover :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
  h2 {
    font-size: 1.3rem;
    line-height: 1.15;
  }
  .credit {
    flex: 1;
    font-size: 0.85rem;
  }
</style>
