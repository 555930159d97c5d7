<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { OpenGuess } from '../../../src-core/games/skedaddle/following';
  import { mayMove } from '../../../src-core/games/skedaddle/flow/seen-piece';
  import { findPiece, nameOf } from '../../../src-core/games/skedaddle/state/pieces';
  import { distanceBetween } from '../../../src-core/geometry/point';
  import { listed } from '../../../src-core/words';
  import { showPhrase } from '../../ui/units.svelte';
  import type { BattleControls } from '../battle/battle-controls.svelte';
  import { cameraFeed } from './camera-feed.svelte';
  import { HeldDraw } from './held-draw';
  import { Sightings } from './sightings.svelte';

  const { controls }: { controls: BattleControls } = $props();

  const MOST_GUESSES = 4;
  const SAME_SPOT_INCHES = 0.5;

  const sightings = new Sightings(untrack(() => controls));
  const { battle, session, intent } = $derived(controls);
  const { doubts, charge, roof, objections, waitingIds } = $derived(sightings.shown);
  const doubt = $derived(doubts[0]);
  const guesses = $derived(doubt?.slice(0, MOST_GUESSES) ?? []);
  const spots = $derived(
    guesses
      .flatMap(({ to }) => to ?? [])
      .filter(
        (to, index, all) => all.findIndex((other) => distanceBetween(other, to) < SAME_SPOT_INCHES) === index,
      ),
  );

  /** It keeps clear of the spots that it asks about, and of the strip of outcomes above a prompt. */
  const isLow = $derived(
    !intent && !session.pending && spots.some(({ y }) => y < battle.table.heightInches / 3),
  );

  /** Undo may take a piece away just before what is shown of it lapses. */
  function name(id: string): string {
    return findPiece(battle, id) ? nameOf(battle, id) : '';
  }

  function letterOf({ to }: OpenGuess): string {
    return 'XYZW'.charAt(spots.findIndex((spot) => to && distanceBetween(spot, to) < SAME_SPOT_INCHES));
  }

  $effect(() => cameraFeed.onSighting((sighting) => sightings.see(sighting)));
  $effect(() => {
    void [session.timeline, session.pending];
    untrack(() => sightings.change((following) => following.catchUp()));
  });
  const screen = untrack(() => controls);
  const held = new HeldDraw((isHeld) => (screen.isDrawHeld = isHeld));
  const isUnread = $derived(cameraFeed.following && cameraFeed.status === 'waiting');
  const needsPlayers = $derived(Boolean(session.pending ?? charge ?? doubt));
  let heldAt = 0;
  screen.beforeDraw = (draw): void => {
    heldAt = session.timeline.cursor;
    held.ask(draw, isUnread && !needsPlayers && battle.figures.some((figure) => mayMove(battle, figure)));
  };
  $effect(() => {
    if (needsPlayers || session.timeline.cursor < heldAt) held.drop();
    else if (!isUnread) untrack(() => held.release());
  });
  onDestroy(() => {
    held.drop();
    screen.beforeDraw = null;
  });

  $effect(() => {
    screen.guesses = guesses.map((guess) => ({ pieceId: guess.id, to: guess.to, label: letterOf(guess) }));
    return () => (screen.guesses = []);
  });
</script>

<!-- A click leaves the focus where it was, so that Space and Enter still belong to the game. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section
  class={{ low: isLow }}
  aria-label="Seen by the camera"
  aria-live="polite"
  onmousedown={(event) => event.preventDefault()}
>
  {#each objections as objection, index (index)}
    <p class="notice against"><span><strong>Against the rules.</strong> {showPhrase(objection)}</span></p>
  {/each}
  {#if waitingIds.length > 0}
    <p class="notice">The camera will catch up with {listed(waitingIds.map(name))} after this.</p>
  {/if}
  {#if roof}
    <p class="notice">
      {name(roof.id)} is inside {roof.buildingName}.
      <button onclick={() => sightings.change((following) => following.takeRoof())}>On the roof</button>
    </p>
  {/if}
  {#if charge && !session.pending}
    <p class="notice">
      {name(charge.id)} is in contact with {name(charge.fight.targetId)}.
      {#if intent?.kind !== 'fight'}
        <button class="primary" onclick={() => sightings.beginCharge(charge)}>Charge</button>
      {/if}
      <button onclick={() => sightings.change((following) => following.declineCharge(charge))}>
        Just place
      </button>
    </p>
  {/if}
  {#if doubt}
    {#key doubt}
      <div class="notice" role="group" aria-label="What moved?">
        <strong>What moved?{doubts.length > 1 ? ` (1 of ${doubts.length})` : ''}</strong>
        {#each guesses as guess, index (index)}
          <button
            class={{ primary: index === 0 }}
            onclick={() => sightings.change((following) => following.answer(doubt, guess))}
          >
            {name(guess.id)}
            {guess.to ? `to ${letterOf(guess)}` : 'out of sight'}
          </button>
        {/each}
        <button onclick={() => sightings.change((following) => following.answer(doubt))}>
          {guesses.length > 1 ? 'None of these' : 'No'}
        </button>
      </div>
    {/key}
  {/if}
</section>

<style>
  section {
    z-index: 1;
    grid-area: ground;
    align-self: start;
    margin: 1.6rem 15.5rem 0.5rem 1.8rem;
    display: grid;
    justify-items: start;
    gap: 0.3rem;
    pointer-events: none;
  }
  .low {
    align-self: end;
    margin-right: 3.4rem;
  }
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.5rem;
    padding: 0.3rem 0.6rem;
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    background: var(--ground);
    overflow-wrap: anywhere;
  }
  .against {
    border-color: var(--bad);
  }
  button {
    padding: 0.2rem 0.7rem;
    pointer-events: auto;
  }
</style>
