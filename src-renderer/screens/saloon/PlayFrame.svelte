<script lang="ts" generics="State extends GameState, Command">
  import type { Snippet } from 'svelte';
  import type { GameState } from '../../../src-core/engine/game';
  import type { SaloonGame, SetDice } from '../../../src-core/games/saloon/saloon-game';
  import DicePrompt from '../../features/play/DicePrompt.svelte';
  import type { GameSession } from '../../services/game-session.svelte';
  import GameLog from '../../features/play/GameLog.svelte';
  import RefusalNotice from '../../features/play/RefusalNotice.svelte';
  import { bindKeys } from '../../ui/keys';
  import DiceSwitch from './DiceSwitch.svelte';
  import GameRulesDialog from './GameRulesDialog.svelte';
  import { navigation } from '../../services/navigation.svelte';
  import { repeatable } from '../../ui/stray-input';

  interface Props {
    game: SaloonGame<State, Command | SetDice>;
    session: GameSession<State, Command | SetDice>;
    /** The board. */
    children: Snippet;
    /** What a person may do now. The frame shows dice, refusals, the computer's turn and the result in its place. */
    prompt: Snippet;
    /** Above the log. */
    aside?: Snippet;
    /** Beside the result. */
    ending?: Snippet;
    /** How long the computer leaves each move on show before its next. */
    thinkingMs?: number;
  }

  const { game, session, children, prompt, aside, ending, thinkingMs = 900 }: Props = $props();

  let showsRules = $state(false);

  const computerCommand = $derived(game.computerCommand(session.state));
  // After Undo the computer waits, or it would take its move straight back.
  const isComputerResting = $derived(session.redoLabel !== null);

  function playComputer(): void {
    if (computerCommand !== null) session.run(computerCommand, { appRolls: true });
  }

  $effect(() => {
    if (computerCommand === null || isComputerResting || showsRules || session.refusal) return;
    // Two moves running can be the very same command, and each needs its timer.
    void session.state;
    const timer = setTimeout(playComputer, thinkingMs);
    return () => clearTimeout(timer);
  });

  $effect(() => bindKeys({ '?': () => (showsRules = true), '.': playComputer }));
</script>

<div class="play">
  <div class="board">{@render children()}</div>
  <section class="prompt row" aria-label="Prompt">
    {#if session.pendingRoll}
      <DicePrompt {session} />
    {:else if session.refusal}
      <RefusalNotice {session} />
    {:else if session.summary.finished}
      <div class="row grow" role="group" aria-label="Result">
        <h2 class="display grow">{session.summary.progress}</h2>
        {@render ending?.()}
        <button class="primary" onclick={() => navigation.go({ screen: 'saloon', gameIdToSetUp: game.id })}>
          Play again
        </button>
        <button onclick={() => navigation.go({ screen: 'saloon' })}>Back to the Saloon</button>
      </div>
    {:else if computerCommand !== null}
      <p class="grow waiting">
        {isComputerResting ? 'The computer waits while you undo.' : 'The computer is playing…'}
      </p>
      <button class={{ primary: isComputerResting }} onclick={playComputer} {@attach repeatable()}>
        {isComputerResting ? 'Let it play' : 'Hurry up'} <kbd aria-hidden="true">.</kbd>
      </button>
    {:else}
      {@render prompt()}
    {/if}
  </section>
  <aside>
    {@render aside?.()}
    <h2 class="eyebrow">Log</h2>
    <div class="log"><GameLog {session} /></div>
    <div class="row options">
      {#if !game.diceless}<DiceSwitch
          dice={session.state.chance.dice}
          onchange={(dice) => session.run({ type: 'set-dice', dice })}
        />{/if}
      <button class="quiet" onclick={() => (showsRules = true)}>How to play</button>
    </div>
  </aside>
</div>
{#if showsRules}<GameRulesDialog {game} onclose={() => (showsRules = false)} />{/if}

<style>
  .play {
    display: grid;
    grid-template:
      'board aside' minmax(0, 1fr)
      'prompt aside' 7.6rem / minmax(0, 1fr) 19rem;
  }
  .board {
    display: grid;
    grid-area: board;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .prompt {
    grid-area: prompt;
    padding: 0.5rem 1rem;
    border-top: 2px solid var(--accent);
    background: var(--panel);
  }
  .prompt h2 {
    color: var(--accent-text);
    font-size: 1.7rem;
    overflow-wrap: anywhere;
  }
  .waiting {
    font-size: 1.2rem;
  }
  aside {
    display: flex;
    flex-direction: column;
    grid-area: aside;
    gap: 0.4rem;
    min-height: 0;
    padding: 0.7rem 0.8rem 0.5rem;
    border-left: 1px solid var(--line);
  }
  .log {
    flex: 1;
    min-height: 0;
  }
  .options {
    justify-content: space-between;
    white-space: nowrap;
  }
</style>
