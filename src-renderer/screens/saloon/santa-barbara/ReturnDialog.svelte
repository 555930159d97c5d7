<script lang="ts">
  import { z } from 'zod';
  import type { MatchCommand } from '../../../../src-core/games/saloon/santa-barbara/game';
  import {
    type GangMatch,
    playerOf,
    takenNames,
  } from '../../../../src-core/games/saloon/santa-barbara/state';
  import { suggestedSheet } from '../../../../src-core/games/saloon/santa-barbara/waitlist';
  import { app } from '../../../services/app-state.svelte';
  import { FormDraft } from '../form-draft.svelte';
  import { sheetDraftSchema } from './draft-schemas';
  import SheetBuilder from './SheetBuilder.svelte';

  interface Props {
    match: GangMatch;
    waiting: GangMatch['waitlist'][number];
    run: (command: MatchCommand, ondone: () => void) => void;
    onclose: () => void;
  }

  const { match, waiting, run, onclose }: Props = $props();

  const { id, name, gang } = $derived(playerOf(match, waiting));

  // svelte-ignore state_referenced_locally (only a first suggestion)
  const draft = new FormDraft(
    `${app.current?.ref.id}/return/${id}`,
    z.object({ sheet: sheetDraftSchema(match.rules) }),
    { sheet: suggestedSheet(match, waiting) },
  );
  const { form } = draft;
</script>

<SheetBuilder
  title="New sheet for {name}"
  rules={match.rules}
  {gang}
  bind:sheet={form.sheet}
  others={takenNames(match, id)}
  saveLabel="Ride in"
  onsave={() => run({ type: 'return', playerId: id, sheet: form.sheet }, () => draft.forget())}
  oncancel={() => {
    draft.forget();
    onclose();
  }}
  {onclose}
/>
