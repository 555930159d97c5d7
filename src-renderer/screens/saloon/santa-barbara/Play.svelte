<script lang="ts">
  import { type MatchCommand, santaBarbara } from '../../../../src-core/games/saloon/santa-barbara/game';
  import {
    actingOrder,
    fighterOf,
    findFighter,
    type GangMatch,
    type Order,
    type Player,
    playerOf,
    waitlistEntry,
  } from '../../../../src-core/games/saloon/santa-barbara/state';
  import { yetToPost } from '../../../../src-core/games/saloon/santa-barbara/orders';
  import { lastTurnEvents } from '../../../../src-core/games/saloon/santa-barbara/report';
  import { isTurnUnderWay } from '../../../../src-core/games/saloon/santa-barbara/waitlist';
  import type { GameSession } from '../../../services/game-session.svelte';
  import { bindKeys } from '../../../ui/keys';
  import PlayFrame from '../PlayFrame.svelte';
  import Board from './Board.svelte';
  import JoinDialog from './JoinDialog.svelte';
  import OrderPrompt from './OrderPrompt.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import ReportDialog from './ReportDialog.svelte';
  import ReturnDialog from './ReturnDialog.svelte';
  import TurnPrompt from './TurnPrompt.svelte';

  const { session }: { session: GameSession<GangMatch, MatchCommand> } = $props();

  type OpenDialog = { kind: 'report' | 'join' } | { kind: 'player' | 'return'; playerId: number };

  let dialog = $state.raw<OpenDialog | null>(null);
  let format = $state<'BBCode' | 'Markdown'>('BBCode');
  let pickedId = $state<number | null>(null);
  /** The turn on which the waitlist was told to stay where it is. */
  let skippedOnTurn = $state<number | null>(null);

  const match = $derived(session.state);
  const picked = $derived(findFighter(match, pickedId));
  const fallen = $derived(
    picked || skippedOnTurn === match.turn || isTurnUnderWay(match)
      ? undefined
      : match.waitlist.find((entry) => !entry.ready && !playerOf(match, entry).computer),
  );
  const active = $derived(match.over || fallen ? undefined : (picked ?? yetToPost(match).at(-1)));
  const subjectId = $derived(dialog && 'playerId' in dialog ? dialog.playerId : null);
  const subject = $derived(match.players.find(({ id }) => id === subjectId));
  const subjectWaiting = $derived(waitlistEntry(match, subjectId));

  function close(): void {
    dialog = null;
  }

  function run(command: MatchCommand, ondone?: () => void): void {
    session.run(command, { ondone });
    pickedId = null;
    close();
  }

  function post(order: Order): void {
    if (active) run({ type: 'post', fighterId: active.id, order });
  }

  function pick({ id }: Player): void {
    pickedId = fighterOf(match, id)?.id ?? null;
    if (pickedId === null) dialog = { kind: 'return', playerId: id };
  }

  $effect(() => bindKeys({ T: () => (dialog = { kind: 'report' }), Escape: () => (pickedId = null) }));
</script>

<PlayFrame game={santaBarbara} {session}>
  <Board
    {match}
    lastTurn={lastTurnEvents(session.timeline)}
    {active}
    onpick={pick}
    oninspect={({ id }) => (dialog = { kind: 'player', playerId: id })}
  />
  {#snippet prompt()}
    {#if fallen}
      <TurnPrompt
        heading="{playerOf(match, fallen).name} is on the waitlist"
        detail="{fallen.sheet.name} is out of the fight. A new character joins last, and so acts first."
        action="Write a new sheet"
        onact={() => (dialog = { kind: 'return', playerId: fallen.playerId })}
      >
        <button onclick={() => (skippedOnTurn = match.turn)}>Not this turn</button>
      </TurnPrompt>
    {:else if active}
      <OrderPrompt {match} fighter={active} onpost={post} />
    {:else}
      <TurnPrompt
        heading="Every action is in"
        detail="They happen in the order {actingOrder(match)
          .map(({ id }) => id)
          .join(', ')}. To change one, pick its card."
        action="Resolve turn {match.turn}"
        onact={() => run({ type: 'resolve' })}
      />
    {/if}
  {/snippet}
  {#snippet aside()}
    <div class="referee" role="group" aria-label="Referee">
      <button onclick={() => (dialog = { kind: 'report' })}>
        Turn report <kbd aria-hidden="true">T</kbd>
      </button>
      {#if !match.over}
        <button onclick={() => (dialog = { kind: 'join' })}>Add a player</button>
        <button title="Without waiting for missing actions" onclick={() => run({ type: 'resolve' })}>
          Resolve now
        </button>
        <button onclick={() => run({ type: 'end' })}>End the match</button>
      {/if}
    </div>
  {/snippet}
</PlayFrame>

{#if dialog?.kind === 'report'}
  <ReportDialog timeline={session.timeline} bind:format onclose={close} />
{:else if dialog?.kind === 'join'}
  <JoinDialog {match} {run} onclose={close} />
{:else if dialog?.kind === 'player' && subject}
  <PlayerDialog
    {match}
    player={subject}
    onleave={() => run({ type: 'leave', playerId: subject.id })}
    onclose={close}
  />
{:else if subjectWaiting}
  <ReturnDialog {match} waiting={subjectWaiting} {run} onclose={close} />
{/if}

<style>
  .referee {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
  }
  button:only-child {
    grid-column: span 2;
  }
  .referee button {
    padding: 0.3rem;
  }
</style>
