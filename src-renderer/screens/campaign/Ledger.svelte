<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { findAftermath } from '../../../src-core/campaign/aftermath';
  import type { LedgerEntry } from '../../../src-core/campaign/chronicle';
  import { cashCents, ledgerLines } from '../../../src-core/campaign/ledger';
  import { formatCents } from '../../../src-core/reading/money';
  import type { CampaignSession } from '../../services/campaign-session';
  import SelectField from '../../ui/SelectField.svelte';
  import EmptyNote from './EmptyNote.svelte';
  import EntryDialog from './EntryDialog.svelte';
  import NoWarbands from './NoWarbands.svelte';

  const { session }: { session: CampaignSession } = $props();
  const campaign = $derived(session.state);

  let pickedId = $state<string | null>(null);
  let editing = $state.raw<LedgerEntry | 'new' | null>(null);
  const picked = $derived(campaign.warbands.find(({ id }) => id === pickedId));
  const lines = $derived(
    ledgerLines(campaign)
      .filter(({ warbandId }) => !picked || warbandId === picked.id)
      .reverse(),
  );
</script>

<header class="row">
  <h1 class="display grow">Ledger</h1>
  {#if campaign.warbands.length > 0}
    <div class="filter">
      <SelectField
        label="Warband shown"
        hideLabel
        options={[
          [null, 'Every warband'],
          ...campaign.warbands.map(
            ({ id, name }) => [id, `${name}: ${formatCents(cashCents(campaign, id))}`] as const,
          ),
        ]}
        value={picked?.id ?? null}
        onpick={(id) => (pickedId = id)}
      />
    </div>
    <button class="primary" onclick={() => (editing = 'new')}>New entry</button>
  {/if}
</header>
{#if lines.length > 0}
  <div class="panel">
    <table aria-label="Ledger, latest first">
      <thead>
        <tr class="eyebrow">
          <th>Warband</th><th>Reason</th><th class="number">In</th><th class="number">Out</th><th
            class="number"
          >
            Balance
          </th><td></td>
        </tr>
      </thead>
      <tbody>
        {#each lines as line (line.id)}
          {const { id: entryId, reason, cents, balanceCents, battleId } = $derived(line)}
          <tr>
            <th scope="row">{line.warbandName}</th>
            <td>
              {reason}
              {#if battleId}<span class="soft">· {findAftermath(campaign, battleId)?.title}</span>{/if}
            </td>
            <td class="number">{cents > 0 ? formatCents(cents) : ''}</td>
            <td class="number">{cents < 0 ? formatCents(-cents) : ''}</td>
            <td class={['number', { bad: balanceCents < 0 }]}>
              <strong>{formatCents(balanceCents)}</strong>
            </td>
            <td class="tight">
              <button class="quiet" aria-label="Correct {reason}" onclick={() => (editing = line)}>
                <Pencil />
              </button>
              <button
                class="quiet"
                aria-label="Strike out {reason}"
                onclick={() => session.run({ area: 'chronicle', type: 'delete-entry', entryId })}
              >
                <Trash />
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{:else if campaign.warbands.length > 0}
  <EmptyNote title="Not a cent has changed hands">
    Pay, loot and purchases are written here as they happen. For a starting stake, make a new entry.
  </EmptyNote>
{:else}
  <NoWarbands />
{/if}
{#if editing}
  <EntryDialog
    {session}
    entry={editing === 'new' ? null : editing}
    warbandId={picked?.id}
    onclose={() => (editing = null)}
  />
{/if}

<style>
  table .number {
    min-width: 6rem;
  }
  .filter {
    width: 18rem;
  }
</style>
