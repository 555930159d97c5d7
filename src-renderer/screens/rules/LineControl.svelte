<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { fieldsOf, settingField, showValue, valueAt } from '../../../src-core/rulebook/fields';
  import { entriesOf, type Rulebook, settingsOf } from '../../../src-core/rulebook/rulebook';
  import type { RuleLine } from '../../features/rules/rules-reference';
  import type { CampaignSession } from '../../services/campaign-session';
  import FieldInput from './FieldInput.svelte';

  interface Props {
    session: CampaignSession;
    book: Rulebook;
    defaults: Rulebook;
    line: RuleLine;
    /** The field of an entry to edit on its line. */
    path?: string;
  }

  const { session, book, defaults, line, path }: Props = $props();
  const { place } = $derived(line);
</script>

{#if 'scope' in place}
  {const setting = $derived(settingsOf(book, place.scope)[place.key])}
  {const original = $derived(settingsOf(defaults, place.scope)[place.key]?.value)}
  {const field = $derived(settingField(place, { name: line.name, value: setting?.value }))}
  {const set = $derived((value: unknown) => ({ area: 'rules', type: 'set', ...place, value }) as const)}
  <div class="control">
    <FieldInput {session} {field} value={setting?.value} command={set} hideLabel />
    {#if line.mark === 'yours'}
      <button
        class="quiet"
        aria-label="Reset {line.name}"
        title="Reset to {showValue(field, original)}"
        onclick={() => session.run(set(original))}
      >
        <RotateCcw />
      </button>
    {/if}
  </div>
{:else if 'list' in place}
  {const entry = $derived(entriesOf(book, place.list)[place.index])}
  {const field = $derived(entry && fieldsOf(book, place.list, entry).find((one) => one.path === path))}
  {#if entry && field}
    <div class="control">
      <FieldInput
        {session}
        field={{ ...field, label: `${line.name}: ${field.label}` }}
        value={valueAt(entry, field.path)}
        command={(value) => ({ area: 'rules', type: 'edit', ...place, path: field.path, value })}
        hideLabel
      />
    </div>
  {:else}
    {line.value}
  {/if}
{/if}

<style>
  .control {
    display: grid;
    grid-template-columns: 9.2rem 1.8rem;
    align-items: start;
  }
  button {
    padding: 0.4rem 0.3rem;
  }
</style>
