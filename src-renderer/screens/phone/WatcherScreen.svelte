<script lang="ts">
  import type { PhoneClient } from '../../../src-core/phones/phone-client';
  import { askedSeatIds } from '../../../src-core/games/skedaddle/flow/player-call';
  import type { DisplaySource } from '../../features/display/messages';
  import TableDisplay from '../../features/display/TableDisplay.svelte';
  import LostLine from './LostLine.svelte';

  const { phone }: { phone: PhoneClient } = $props();

  const battle = $derived(phone.view);
  const rolled = $derived(phone.log.findLast(({ events }) => events.some(({ type }) => type === 'rolled')));
  const lastRoll = $derived(
    rolled && {
      label: '',
      events: rolled.events.filter(({ type }) => type === 'rolled' || type === 'told'),
      undo: [],
      redo: [],
    },
  );

  const inbox: DisplaySource = {
    get battle() {
      return battle;
    },
    get lastRoll() {
      return lastRoll ?? null;
    },
    get askedIds() {
      return askedSeatIds(phone.question ?? undefined);
    },
    actorId: null,
    pointing: null,
    view: { showsCard: true, followsAction: false, realSize: null, patternPixelsPerInch: null },
  };
</script>

<div class="watcher"><TableDisplay {inbox} /></div>
<div class="line"><LostLine isLost={phone.status === 'reconnecting'} /></div>

<style>
  .line {
    position: fixed;
    inset: auto 0 0;
  }
  /* A tablet's bars come and go. */
  .watcher :global(main) {
    height: 100dvh;
  }
  /* Held upright, it has the map above and the panel's parts side by side. */
  @media (orientation: portrait) {
    :global(html:root:has(.watcher)) {
      font-size: min(2.4vw, 1.5vh);
    }
    .watcher :global(main) {
      flex-direction: column-reverse;
    }
    .watcher :global(.ground) {
      min-height: 0;
    }
    .watcher :global(main > aside) {
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / 1fr 1fr;
      width: auto;
      height: 25rem;
      border-right: 0;
    }
    .watcher :global(aside > [aria-label='Now acting']) {
      grid-area: 1 / 1 / -1;
      align-content: start;
    }
  }
</style>
