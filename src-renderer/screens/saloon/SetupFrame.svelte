<script lang="ts" generics="State extends GameState, Command">
  import type { Snippet } from 'svelte';
  import { z } from 'zod';
  import { type Chance, chanceSchema, freshChance } from '../../../src-core/engine/chance';
  import type { GameState } from '../../../src-core/engine/game';
  import type { SaloonGame } from '../../../src-core/games/saloon/saloon-game';
  import { randomSeed } from '../../services/seeds';
  import { app } from '../../services/app-state.svelte';
  import DiceSwitch from './DiceSwitch.svelte';
  import { FormDraft } from './form-draft.svelte';
  import GameRulesDialog from './GameRulesDialog.svelte';

  interface Props {
    game: SaloonGame<State, Command>;
    /** Why the game cannot start yet. */
    objection?: string | null;
    /** The game's own part of the form. */
    draft: FormDraft<object>;
    create: (chance: Chance) => State;
    onback: () => void;
    children: Snippet;
  }

  const { game, objection = null, draft, create, onback, children }: Props = $props();

  // svelte-ignore state_referenced_locally (a form is for one game)
  const chanceDraft = new FormDraft(
    `${game.id}/chance`,
    z.object({ seed: z.string(), dice: chanceSchema.shape.dice }),
    { seed: randomSeed(), dice: 'app' },
  );
  const { form } = chanceDraft;

  let showsRules = $state(false);
  let isStarting = $state(false);

  async function start(): Promise<void> {
    const [before, drafts] = [app.current, [draft, chanceDraft]];
    isStarting = true;
    await app.reporting('The game could not be set up', async () =>
      app.startGame(game, create(freshChance(form.seed, form.dice))),
    );
    if (app.current !== before) for (const used of drafts) used.forget();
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
    {#if !game.diceless}<DiceSwitch dice={form.dice} onchange={(dice) => (form.dice = dice)} />{/if}
    <label class="row">Seed <input size="10" maxlength="100" bind:value={form.seed} /></label>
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
