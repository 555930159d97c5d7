<script lang="ts">
  import { ALL_WARBANDS } from '../../../../src-core/formats/roster/draft';
  import type { RosterChoices, RosterDraft } from '../../../../src-core/formats/roster/read-roster';
  import { CODE_PAGES, codePageName } from '../../../../src-core/reading/code-pages';
  import SelectField from '../../../ui/SelectField.svelte';

  interface Props {
    draft: RosterDraft;
    sheets: string[];
    choices: RosterChoices;
  }

  let { draft, sheets, choices = $bindable() }: Props = $props();

  const named = (names: string[]): [string, string][] => names.map((name) => [name, name]);
</script>

{#if draft.encoding}
  <SelectField
    label="Code page"
    options={Object.keys(CODE_PAGES).map((page) => [page, codePageName(page)] as const)}
    value={draft.encoding}
    onpick={(encoding) => (choices = { ...choices, encoding, warband: undefined })}
  />
{/if}
{#if sheets.length > 1}
  <SelectField
    label="Sheet"
    options={named(sheets)}
    value={draft.sheet}
    onpick={(sheet) => (choices = { sheet })}
  />
{/if}
{#if draft.warbands.length > 1 || choices.warband !== undefined}
  <SelectField
    label="Which warband"
    options={[...named(draft.warbands), [ALL_WARBANDS, 'All, as one'] as const]}
    value={choices.warband}
    onpick={(warband) => (choices = { ...choices, warband })}
  />
{/if}
