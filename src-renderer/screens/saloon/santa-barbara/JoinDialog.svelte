<script lang="ts">
  import type { MatchCommand } from '../../../../src-core/games/saloon/santa-barbara/game';
  import { readySheet } from '../../../../src-core/games/saloon/santa-barbara/sheet';
  import { type GangMatch, takenNames } from '../../../../src-core/games/saloon/santa-barbara/state';
  import { smallerGang, whyNotJoining } from '../../../../src-core/games/saloon/santa-barbara/waitlist';
  import { nameSchema } from '../../../../src-core/reading/names';
  import { app } from '../../../services/app-state.svelte';
  import { FormDraft } from '../form-draft.svelte';
  import { nextSeat } from '../seats';
  import { entrantDraftSchema } from './draft-schemas';
  import GangChoice from './GangChoice.svelte';
  import SheetBuilder from './SheetBuilder.svelte';

  interface Props {
    match: GangMatch;
    run: (command: MatchCommand, ondone: () => void) => void;
    onclose: () => void;
  }

  const { match, run, onclose }: Props = $props();

  const { rules, lastIds, players } = $derived(match);
  const others = $derived(takenNames(match, null));

  // svelte-ignore state_referenced_locally (only a first suggestion)
  const draft = new FormDraft(`${app.current?.ref.id}/join`, entrantDraftSchema(rules), {
    name: nextSeat(players).name,
    computer: false,
    gang: smallerGang(players),
    sheet: readySheet(rules, others, lastIds.fighter),
  });
  const player = draft.form;
</script>

<SheetBuilder
  title="A new player"
  {rules}
  gang={player.gang}
  bind:sheet={player.sheet}
  {others}
  saveLabel="Join"
  objection={whyNotJoining(match, player)}
  onsave={() => run({ type: 'join', entrant: player }, () => draft.forget())}
  oncancel={() => {
    draft.forget();
    onclose();
  }}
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
