<script lang="ts">
  import { type GangMatch, takenNames } from '../../../../src-core/games/saloon/santa-barbara/state';
  import { freshName, readyBuild, sheetFrom } from '../../../../src-core/games/saloon/santa-barbara/sheet';
  import {
    type Entrant,
    smallerGang,
    whyNotJoining,
  } from '../../../../src-core/games/saloon/santa-barbara/waitlist';
  import { nameSchema } from '../../../../src-core/reading/names';
  import { nextSeat } from '../seats';
  import GangChoice from './GangChoice.svelte';
  import SheetBuilder from './SheetBuilder.svelte';

  const {
    match,
    onjoin,
    onclose,
  }: { match: GangMatch; onjoin: (entrant: Entrant) => void; onclose: () => void } = $props();

  // svelte-ignore state_referenced_locally (only a first suggestion)
  const player = $state({
    name: nextSeat(match.players).name,
    computer: false,
    gang: smallerGang(match.players),
  });

  const { rules, lastIds } = $derived(match);
  const others = $derived(takenNames(match, null));
</script>

<SheetBuilder
  title="A new player"
  {rules}
  gang={player.gang}
  initial={sheetFrom(readyBuild(rules, lastIds.fighter), freshName(rules, others, lastIds.fighter))}
  {others}
  saveLabel="Join"
  objection={whyNotJoining(match, player)}
  onsave={(sheet) => onjoin({ ...player, sheet })}
  {onclose}
>
  {#snippet fields()}
    <label class="row">
      Player <input class="grow" maxlength={nameSchema.maxLength} bind:value={player.name} />
    </label>
    <div class="row wrap">
      <GangChoice {rules} label="Gang" value={player.gang} onchange={(gang) => (player.gang = gang)} />
      <label class="check"><input type="checkbox" bind:checked={player.computer} /> Computer</label>
    </div>
  {/snippet}
</SheetBuilder>
