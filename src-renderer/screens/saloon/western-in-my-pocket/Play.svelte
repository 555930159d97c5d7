<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { SetDice } from '../../../../src-core/games/saloon/saloon-game';
  import type { Side } from '../../../../src-core/games/saloon/western-in-my-pocket/compass';
  import { advise } from '../../../../src-core/games/saloon/western-in-my-pocket/computer';
  import { westernInMyPocket } from '../../../../src-core/games/saloon/western-in-my-pocket/game';
  import { placements } from '../../../../src-core/games/saloon/western-in-my-pocket/roads';
  import {
    isOver,
    type Pocket,
    type PocketCommand,
  } from '../../../../src-core/games/saloon/western-in-my-pocket/state';
  import { canBurst, exitsNow } from '../../../../src-core/games/saloon/western-in-my-pocket/travel';
  import type { GameSession } from '../../../services/game-session.svelte';
  import { bindKeys } from '../../../ui/keys';
  import PlayFrame from '../PlayFrame.svelte';
  import ChoiceButton from './ChoiceButton.svelte';
  import { choicesIn, placingDetail, roadCost, situation } from './choices';
  import Clock from './Clock.svelte';
  import EventCard from './EventCard.svelte';
  import RoadPad from './RoadPad.svelte';
  import SheriffSheet from './SheriffSheet.svelte';
  import TileMap from './TileMap.svelte';

  const { session }: { session: GameSession<Pocket, PocketCommand | SetDice> } = $props();

  const NUMBER_KEYS = [...'123456789'];

  let showsWholeMap = $state(false);

  const pocket = $derived(session.state);
  const phase = $derived(pocket.phase);
  // What the player is trying out, which any step or undo wipes.
  let trial = $derived({ pocket, turns: 0, burst: false, showsHint: false });

  const ways = $derived(phase.kind === 'placing' ? placements(pocket, phase) : []);
  const placement = $derived(ways[trial.turns % ways.length]);
  const exits = $derived(exitsNow(pocket, trial.burst));
  const choices = $derived(choicesIn(pocket));
  const [heading, line] = $derived(situation(pocket));
  const hint = $derived(trial.showsHint ? advise(pocket) : null);
  const verb = $derived(
    phase.kind === 'fight' ? 'Skedaddle' : trial.burst || phase.kind === 'galloping' ? 'Gallop' : 'Go',
  );
  const goal = $derived(
    pocket.dynamite
      ? 'Take the dynamite out past the Blacksmith to the Old Mine.'
      : 'Find the dynamite at the Mining Supply.',
  );

  function run(command: PocketCommand | undefined): void {
    if (command) session.run(command);
  }

  function turnTile(by = 1): void {
    if (placement) trial = { ...trial, turns: trial.turns + ways.length + by };
  }

  function placeTile(): void {
    if (placement) run({ type: 'place', quarterTurns: placement.quarterTurns });
  }

  function go(side: Side): void {
    if (placement) turnTile(side === 'west' || side === 'north' ? -1 : 1);
    else if (exits.some((exit) => exit.side === side))
      run(phase.kind === 'fight' ? { type: 'skedaddle', side } : { type: 'move', side, burst: trial.burst });
  }

  /** A held arrow would run on from a road into a fight, and out of it. */
  function arrowTo(side: Side): (event: KeyboardEvent) => void {
    return ({ repeat }) => repeat || go(side);
  }

  function toggleBurst(): void {
    trial = { ...trial, burst: !trial.burst && canBurst(pocket) };
  }

  function askHint(): void {
    if (hint) return run(hint.command);
    const command = advise(pocket)?.command;
    const turns = ways.findIndex(
      (way) => command?.type === 'place' && way.quarterTurns === command.quarterTurns,
    );
    trial = { ...trial, turns: Math.max(turns, 0), showsHint: true };
  }

  $effect(() =>
    bindKeys({
      ArrowUp: arrowTo('north'),
      ArrowRight: arrowTo('east'),
      ArrowDown: arrowTo('south'),
      ArrowLeft: arrowTo('west'),
      r: () => turnTile(),
      p: placeTile,
      b: toggleBurst,
      h: askHint,
      m: () => (showsWholeMap = !showsWholeMap),
      ...Object.fromEntries(NUMBER_KEYS.map((key, index) => [key, () => run(choices[index]?.command)])),
    }),
  );
</script>

<PlayFrame game={westernInMyPocket} {session}>
  <div class="table">
    <SheriffSheet {pocket} {run} />
    <div class="land">
      <header class="row">
        <p class={['grow', { hint }]} role="status" aria-label="Advice">
          {isOver(pocket) ? '' : (hint?.text ?? goal)}
        </p>
        <button class={{ primary: hint }} disabled={isOver(pocket)} onclick={askHint}>
          <Lightbulb />{hint ? 'Do it' : 'Hint'}<kbd aria-hidden="true">H</kbd>
        </button>
      </header>
      <TileMap
        {showsWholeMap}
        {pocket}
        {exits}
        preview={placement?.tile ?? null}
        ongo={go}
        onturn={() => turnTile()}
      />
      <footer class="row soft stacks">
        <p>
          Tiles left: {pocket.stacks.town.length} town, {pocket.stacks.country.length} country
        </p>
        <button class="quiet" aria-pressed={showsWholeMap} onclick={() => (showsWholeMap = !showsWholeMap)}>
          Whole map <kbd aria-hidden="true">M</kbd>
        </button>
      </footer>
    </div>
  </div>
  {#snippet prompt()}
    <div class="grow decision">
      <p class="truncate" title={line}><b class="display">{heading}</b> {line}</p>
      <div class="choices">
        {#if placement}
          <ChoiceButton
            name="Place the tile"
            {...placingDetail(pocket)}
            key="P"
            isPrimary={!placingDetail(pocket).isFatal}
            onclick={placeTile}
          />
          {#if ways.length > 1}
            <ChoiceButton
              name="Turn the tile"
              detail="Way {(trial.turns % ways.length) + 1} of {ways.length}"
              key="R"
              repeats
              onclick={() => turnTile()}
            />
          {/if}
        {/if}
        {#each choices as { command, ...choice }, index (index)}
          <ChoiceButton {...choice} key={NUMBER_KEYS[index] ?? null} onclick={() => run(command)} />
        {/each}
        {#if canBurst(pocket)}
          <ChoiceButton
            name="Burst of speed"
            detail={trial.burst ? 'Now choose a road' : 'Two tiles for one event'}
            key="B"
            isPrimary={trial.burst}
            onclick={toggleBurst}
          />
        {/if}
      </div>
    </div>
    {#if !placement}
      <RoadPad rules={pocket.rules} {exits} {verb} cost={roadCost(pocket)} ongo={go} />
    {/if}
  {/snippet}
  {#snippet aside()}
    <Clock {pocket} />
    <EventCard rules={pocket.rules} shown={pocket.shown} />
  {/snippet}
  {#snippet ending()}
    {#if phase.kind === 'won'}<p class="kept soft">Your sheriff is kept for the next game.</p>{/if}
  {/snippet}
</PlayFrame>

<style>
  .table {
    display: grid;
    grid-template: minmax(0, 1fr) / 16rem minmax(0, 1fr);
  }
  .land {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    background: radial-gradient(var(--panel), var(--ground-deep) 80%);
  }
  header {
    height: 3.3rem;
    padding: 0 0.8rem;
    color: var(--text-soft);
  }
  .hint {
    color: var(--accent-text);
    font-weight: 650;
  }
  .stacks {
    justify-content: space-between;
    padding: 0 0.8rem 0.2rem;
    font-size: 0.85rem;
  }
  .decision {
    display: grid;
    grid-template: auto 4.7rem / minmax(0, 1fr);
    gap: 0.1rem;
  }
  .decision b {
    margin-right: 0.4rem;
    color: var(--accent-text);
    font-size: 1.2rem;
  }
  .choices {
    display: flex;
    gap: 0.35rem;
    padding: 3px;
    overflow-x: auto;
  }
  .kept {
    max-width: 10rem;
  }
</style>
