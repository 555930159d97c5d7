<script lang="ts">
  import { findSeat } from '../../../src-core/games/skedaddle/state/players';
  import { preference, rememberPreference } from '../../ui/preferences';
  import { Connection } from './connection.svelte';
  import Doorstep from './Doorstep.svelte';
  import SeatPicker from './SeatPicker.svelte';
  import SeatScreen from './SeatScreen.svelte';
  import Unreached from './Unreached.svelte';

  const linkToken = /^#([\w-]{16,64})/.exec(location.hash)?.[1];
  const connection = linkToken ? new Connection(linkToken) : undefined;
  const phone = connection?.phone;
  /** Enough to tell one invitation from the next. */
  const linkMark = linkToken?.slice(0, 4) ?? 'none';

  const status = $derived(phone?.status);
  const battle = $derived(phone?.view);
  const seatId = $derived(phone?.seatId ?? null);
  const isSeated = $derived(!!battle && findSeat(battle, seatId) !== undefined);

  let hadSeat = $state(preference('seated-by') === linkMark);

  function noteSeat(hasOne: boolean): void {
    hadSeat = hasOne;
    rememberPreference('seated-by', hasOne ? linkMark : '');
  }

  $effect(() => {
    if (isSeated) noteSeat(true);
  });

  async function leave(): Promise<void> {
    if (await phone?.leave()) noteSeat(false);
  }
</script>

<!-- A new code scanned into the same tab changes only the hash. -->
<svelte:window onhashchange={() => location.reload()} />

{#if !phone}
  <Doorstep heading="Scan the code">
    <p>Part of this link is missing. Choose <b>Invite phones</b> on the laptop, and scan the code there.</p>
  </Doorstep>
{:else if connection?.turnedAway}
  <Doorstep heading="The street is quiet"><p>{connection?.turnedAway}</p></Doorstep>
{:else if battle && seatId !== null}
  {#if isSeated}{#key seatId}<SeatScreen {phone} {battle} {seatId} onleave={leave} />{/key}{/if}
{:else if battle}
  {#await import('./WatcherScreen.svelte') then { default: WatcherScreen }}
    <WatcherScreen {phone} />
  {:catch}
    <Unreached />
  {/await}
{:else if status === 'choosing'}
  <SeatPicker {phone} wasFreed={hadSeat} />
{:else if status === 'shut'}
  <Doorstep heading="The door is shut">
    {#if hadSeat}<p>The laptop has freed your seat.</p>{/if}
    <p>Ask whoever has the laptop to open the door. The free seats will then show here.</p>
  </Doorstep>
{:else}
  <Unreached />
{/if}
