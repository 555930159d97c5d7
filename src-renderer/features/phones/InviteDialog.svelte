<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import ConnectionHelp from './ConnectionHelp.svelte';
  import { phones } from './phones.svelte';
  import QrCode from './QrCode.svelte';
  import SeatList from './SeatList.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const GUESTS = [
    { value: 'player', name: 'Players' },
    { value: 'watcher', name: 'Watchers' },
  ] as const;
  const ADVICE = {
    player: 'Scan it with a camera, and pick a seat.',
    watcher: 'The table alone, for a tablet or television.',
  };

  const { links, room, trouble, watcherCount } = $derived(phones);
  let guest = $state<'player' | 'watcher'>('player');
  let copied = $state('');
  let isStopping = $state(false);

  if (!phones.invitation) phones.start();

  async function copy(link: string): Promise<void> {
    await navigator.clipboard.writeText(link);
    copied = link;
  }

  function stop(): void {
    phones.stop();
    onclose();
  }
</script>

<Dialog title="Invite phones" widthRem={54} {onclose}>
  <div class="columns">
    <div class="stack">
      <Segmented label="Code for" options={GUESTS} value={guest} onchange={(value) => (guest = value)} />
      {#if trouble}
        <p role="status" class="trouble">{trouble}</p>
        <button onclick={() => phones.retry()}>Try again</button>
      {:else if links}
        {const link = $derived(links[guest])}
        <QrCode text={link} label="QR code for {guest}s" />
        <p>{ADVICE[guest]}</p>
        <div class="row">
          <code class="grow">{link}</code>
          {#if navigator.clipboard}
            <button onclick={() => copy(link)}>{copied === link ? 'Copied' : 'Copy'}</button>
          {/if}
        </div>
      {:else}
        <p class="starting soft">Starting…</p>
      {/if}
    </div>
    <div class="stack">
      <h3 class="eyebrow">Seats{watcherCount > 0 ? ` · ${watcherCount} watching` : ''}</h3>
      <SeatList />
      {#if room}
        <label class="check">
          <input
            type="checkbox"
            checked={phones.isDoorShut}
            onchange={({ currentTarget }) => room.shutDoor(currentTarget.checked)}
          />
          Shut the door: no more seats can be taken
        </label>
      {/if}
      <ConnectionHelp />
    </div>
  </div>
  {#snippet footer()}
    {#if isStopping}
      <p class="grow">Everyone will have to scan a new code to come back.</p>
      <button onclick={stop}>Stop them</button>
      <button class="primary" onclick={() => (isStopping = false)}>Keep them on</button>
    {:else}
      <p class="grow soft">Not encrypted: use a network that you trust.</p>
      <button onclick={() => (phones.hasGuests ? (isStopping = true) : stop())}>Stop phones</button>
      <button class="primary" onclick={onclose}>Done</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 19rem minmax(0, 1fr);
    gap: 1.4rem;
    align-items: start;
  }
  code {
    font-size: 0.78rem;
    word-break: break-all;
    user-select: all;
  }
  .starting {
    display: grid;
    place-items: center;
    height: 25rem;
  }
  .trouble {
    color: var(--bad);
  }
</style>
