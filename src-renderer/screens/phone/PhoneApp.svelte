<script lang="ts">
  import { findSeat } from '../../../src-core/games/skedaddle/state/players';
  import { preference, rememberPreference } from '../../ui/preferences';
  import { Connection } from './connection.svelte';
  import Doorstep from './Doorstep.svelte';
  import SeatPicker from './SeatPicker.svelte';
  import SeatScreen from './SeatScreen.svelte';
  import Unreached from './Unreached.svelte';

  const connection = new Connection();
  const { phone } = connection;
  /** Enough to tell one invitation from the next. */
  const linkMark = `${location.search.match(/token=([\w-]{4})/)?.[1]}`;

  const { status, view: battle, seatId } = $derived(phone);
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
    if (await phone.leave()) noteSeat(false);
  }
</script>

{#if !location.search.includes('token=')}
  <Doorstep heading="Scan the code">
    <p>Part of this link is missing. Choose <b>Invite phones</b> on the laptop, and scan the code there.</p>
  </Doorstep>
{:else if connection.turnedAway}
  <Doorstep heading="The street is quiet"><p>{connection.turnedAway}</p></Doorstep>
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
