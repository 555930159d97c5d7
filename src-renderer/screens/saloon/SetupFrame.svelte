<script lang="ts" generics="State extends GameState, Command">
  import type { Snippet } from 'svelte';
  import { type Chance, freshChance } from '../../../src-core/engine/chance';
  import type { GameState } from '../../../src-core/engine/game';
  import type { SaloonGame } from '../../../src-core/games/saloon/saloon-game';
  import { randomSeed } from '../../services/seeds';
  import { app } from '../../services/app-state.svelte';
  import DiceSwitch from './DiceSwitch.svelte';
  import GameRulesDialog from './GameRulesDialog.svelte';

  interface Props {
    game: SaloonGame<State, Command>;
    /** Why the game cannot start yet. */
    objection?: string | null;
    create: (chance: Chance) => State;
    onback: () => void;
    children: Snippet;
  }

  const { game, objection = null, create, onback, children }: Props = $props();

  let seed = $state(randomSeed());
  let dice = $state<Chance['dice']>('app');
  let showsRules = $state(false);
  let isStarting = $state(false);

  async function start(): Promise<void> {
    isStarting = true;
    await app.reporting('The game could not be set up', async () =>
      app.startGame(game, create(freshChance(seed, dice))),
    );
    isStarting = false;
  }
</script>

<div class="setup">
  <header class="row">
    <button onclick={onback}>Back</button>
    <h1 class="display grow truncate">{game.name}</h1>
    <button onclick={() => (showsRules = true)}>How to play</button>
  </header>
  <div class="body">{@render children()}</div>
  <footer class="row">
    {#if !game.diceless}<DiceSwitch {dice} onchange={(chosen) => (dice = chosen)} />{/if}
    <label class="row">Seed <input size="10" maxlength="100" bind:value={seed} /></label>
    <p class="grow" role="status">{objection}</p>
    <button class="primary" disabled={objection !== null || isStarting} onclick={start}>
      Start the game
    </button>
  </footer>
</div>
{#if showsRules}<GameRulesDialog {game} onclose={() => (showsRules = false)} />{/if}

<style>
  .setup {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  header,
  footer {
    gap: 1rem;
    padding: 0.7rem 1.2rem;
  }
  h1 {
    color: var(--accent-text);
    font-size: 1.5rem;
  }
  .body {
    display: grid;
    padding: 0.2rem 1.2rem 0.8rem;
    overflow: auto;
  }
  footer {
    border-top: 2px solid var(--accent);
    background: var(--panel);
  }
  footer p {
    color: var(--bad);
    text-align: right;
  }
  .primary {
    padding: 0.6rem 1.6rem;
    font-size: 1.1rem;
  }
</style>
