<script lang="ts">
  import { untrack } from 'svelte';
  import type { LedgerEntry } from '../../../src-core/campaign/chronicle';
  import type { CampaignSession } from '../../services/campaign-session';
  import Dialog from '../../ui/Dialog.svelte';
  import MoneyField from '../../ui/MoneyField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import SelectField from '../../ui/SelectField.svelte';

  interface Props {
    session: CampaignSession;
    /** Null for a new one. */
    entry: LedgerEntry | null;
    warbandId: string | undefined;
    onclose: () => void;
  }

  const DIRECTIONS = [
    { value: 1, name: 'Money in' },
    { value: -1, name: 'Money out' },
  ];

  const { session, entry, warbandId, onclose }: Props = $props();
  const form = $state(
    untrack(() => ({
      warbandId: warbandId ?? session.state.warbands[0]?.id ?? '',
      reason: entry?.reason ?? '',
      sign: Math.sign(entry?.cents ?? 1),
      cents: entry && Math.abs(entry.cents),
    })),
  );

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const typed = { area: 'chronicle', reason: form.reason, cents: form.sign * (form.cents ?? 0) } as const;
    session.run(
      entry
        ? { ...typed, type: 'edit-entry', entryId: entry.id }
        : { ...typed, type: 'add-entry', warbandId: form.warbandId },
      { ondone: onclose },
    );
  }
</script>

<Dialog title={entry ? 'Correct the entry' : 'New entry'} widthRem={28} {onclose}>
  <form class="stack" onsubmit={save}>
    {#if !entry}
      <SelectField
        label="Warband"
        options={session.state.warbands.map(({ id, name }) => [id, name] as const)}
        value={form.warbandId}
        onpick={(id) => (form.warbandId = id)}
      />
    {/if}
    <label class="field"><span>Reason</span><input required bind:value={form.reason} /></label>
    <MoneyField label="Dollars" cents={form.cents} oncommit={(cents) => (form.cents = cents)} />
    <Segmented
      label="Direction"
      options={DIRECTIONS}
      value={form.sign}
      onchange={(sign) => (form.sign = sign)}
    />
    <button class="primary">Write it in</button>
  </form>
</Dialog>
