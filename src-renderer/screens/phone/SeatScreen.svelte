<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Flag from '@lucide/svelte/icons/flag';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Spade from '@lucide/svelte/icons/spade';
  import Users from '@lucide/svelte/icons/users';
  import { scoresOf } from '../../../src-core/games/skedaddle/scenario/score';
  import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
  import { handOf } from '../../../src-core/games/skedaddle/state/hands';
  import { isLost } from '../../../src-core/games/skedaddle/state/pieces';
  import { figuresOfSeat, findSeat } from '../../../src-core/games/skedaddle/state/players';
  import type { PhoneClient } from '../../../src-core/phones/phone-client';
  import { showPhrase } from '../../ui/units.svelte';
  import { buzz } from './buzz';
  import FigureCard from './FigureCard.svelte';
  import HandTab from './HandTab.svelte';
  import LatestLog from './LatestLog.svelte';
  import LostLine from './LostLine.svelte';
  import MoreTab from './MoreTab.svelte';
  import OwnCard from './own-card/OwnCard.svelte';
  import QuestionSheet from './QuestionSheet.svelte';
  import RefusalNote from './RefusalNote.svelte';
  import ScoreTab from './ScoreTab.svelte';
  import TurnBanner from './TurnBanner.svelte';
  import { whoseTurn } from './whose-turn';

  interface Props {
    phone: PhoneClient;
    battle: Battle;
    seatId: string;
    onleave: () => void;
  }

  const { phone, battle, seatId, onleave }: Props = $props();

  const TABS = [
    { name: 'Play', Icon: Crosshair },
    { name: 'Figures', Icon: Users },
    { name: 'Hand', Icon: Spade },
    { name: 'Score', Icon: Flag },
    { name: 'Log', Icon: ScrollText },
    { name: 'More', Icon: Ellipsis },
  ] as const;

  let tab = $state<(typeof TABS)[number]['name']>('Play');
  let ownCard: OwnCard;

  const hand = $derived(handOf(battle, seatId));
  const seatName = $derived(findSeat(battle, seatId)?.name);
  const figures = $derived(
    figuresOfSeat(battle, seatId).sort((first, second) => Number(isLost(first)) - Number(isLost(second))),
  );
  const scores = $derived(scoresOf(battle));
  const turn = $derived(whoseTurn(battle, seatId));
  const question = $derived(phone.question);
  const isAsked = $derived(question?.isYours === true);
  const mustRoll = $derived(phone.pendingRoll?.isYours === true);
  /** It changes from one of the seat's own cards to the next. */
  const turnKey = $derived(turn.isYours && `${battle.turn} ${battle.activation?.cardId}`);

  $effect(() => {
    if (turnKey) buzz();
  });
  $effect(() => {
    if (isAsked) buzz();
  });
  $effect(() => {
    if (mustRoll) tab = 'Play';
  });

  function aimCard(cardId: string): void {
    tab = 'Play';
    ownCard.beginSpecial(cardId);
  }
</script>

<svelte:head><title>{turn.isYours || isAsked ? 'Your turn · ' : ''}Sidewinder</title></svelte:head>

<div class="screen">
  <header>
    <div class="row seat" style:--side="var(--side-{hand.side.colour})">
      <h1 class="grow truncate" style:color="var(--side-{hand.side.colour}-text)">
        {seatName}
        {#if seatId !== hand.side.id}<span class="soft">{hand.side.name}</span>{/if}
      </h1>
      {#if battle.turn > 0}<span class="soft">Turn {battle.turn}</span>{/if}
      {#each scores as { side, total } (side.id)}
        <b class="points" style:background="var(--side-{side.colour})">
          <span class="visually-hidden">{side.name}:</span>
          {total}
        </b>
      {/each}
    </div>
    <TurnBanner {turn} />
    <LostLine isLost={phone.status === 'reconnecting'} keepsSeat />
  </header>
  <main>
    <div class="tabs">
      <!-- Kept while hidden, so that a look at the hand loses no half-made choice, nor a photo on its way. -->
      <div class={['tab', { away: tab !== 'Play' }]}>
        <OwnCard client={phone} {battle} {seatId} bind:this={ownCard} />
      </div>
      <section class={['tab', { away: tab !== 'More' }]} aria-label="More">
        <MoreTab {phone} {onleave} />
      </section>
      {#if tab !== 'Play' && tab !== 'More'}
        {#key tab}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
          <section class="tab" aria-label={tab} tabindex="0">
            {#if tab === 'Figures'}
              <h2 class="eyebrow">Your figures</h2>
              {#each figures as figure (figure.id)}<FigureCard {battle} {figure} />{:else}
                <p class="soft">You have no figures yet. The laptop can give you some.</p>
              {/each}
            {:else if tab === 'Hand'}
              <HandTab {phone} {battle} {hand} onplayed={() => (tab = 'Play')} onaim={aimCard} />
            {:else if tab === 'Score'}
              <ScoreTab {battle} sideId={hand.side.id} />
            {:else}
              <LatestLog log={phone.log} />
            {/if}
          </section>
        {/key}
      {/if}
    </div>
    {#if tab !== 'Play'}<RefusalNote {phone} />{/if}
    {#if question && isAsked}
      {#key showPhrase(question.text)}<QuestionSheet {phone} {question} />{/key}
    {:else if question}
      <p class="waiting" role="status"><b>Waiting for an answer.</b> {showPhrase(question.text)}</p>
    {/if}
  </main>
  <nav>
    {#each TABS as { name, Icon } (name)}
      <button aria-current={name === tab ? 'page' : undefined} onclick={() => (tab = name)}>
        <Icon />
        {name}
        {#if name === 'Hand' && hand.cards.length > 0}<b class="badge">{hand.cards.length}</b>{/if}
        {#if name === 'Play' && turn.isYours && tab !== 'Play'}<b class="badge" aria-hidden="true">!</b>{/if}
      </button>
    {/each}
  </nav>
</div>

<style>
  .screen {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    max-width: 34rem;
    margin: 0 auto;
    overflow-wrap: anywhere;
  }
  .seat {
    gap: 0.3rem;
    padding: 0.4rem 0.8rem;
    border-top: 0.25rem solid var(--side);
    background: var(--ground-deep);
    white-space: nowrap;
  }
  h1 {
    font-size: 1.05rem;
  }
  h1 span {
    margin-left: 0.2rem;
    font-size: 0.9rem;
    font-weight: 400;
  }
  .points {
    min-width: 1.5rem;
    padding: 0 0.25rem;
    border-radius: 0.35rem;
    color: #fff;
    text-align: center;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .tabs {
    position: relative;
    flex: 1;
    overflow: hidden;
  }
  .tab {
    position: absolute;
    inset: 0;
  }
  /* It keeps its size, so that the map keeps its view. */
  .away {
    visibility: hidden;
  }
  section {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    min-height: 0;
    padding: 0.8rem;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .waiting {
    padding: 0.6rem 0.8rem;
    background: var(--accent-wash);
  }
  nav {
    display: flex;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--ground-deep);
  }
  nav button {
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 0.1rem;
    height: 3.5rem;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--text-soft);
    font-size: 0.8rem;
    outline-offset: -2px;
  }
  nav button[aria-current] {
    box-shadow: inset 0 3px var(--accent-text);
    color: var(--accent-text);
  }
  nav :global(.lucide-icon) {
    width: 1.35rem;
    height: 1.35rem;
  }
  .badge {
    position: absolute;
    top: 0.3rem;
    left: 58%;
    min-width: 1.1rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--ink);
  }
</style>
