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
</style>
