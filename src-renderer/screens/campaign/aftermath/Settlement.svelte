<script lang="ts">
  import { fightersOf } from '../../../../src-core/campaign/aftermath';
  import { fateText } from '../../../../src-core/campaign/aftermath-fates';
  import { netCents } from '../../../../src-core/campaign/ledger';
  import { formatCents } from '../../../../src-core/reading/money';
  import type { StepProps } from '../orders';
  import LinkedPosses from './LinkedPosses.svelte';

  const { campaign, aftermath }: Omit<StepProps, 'give'> = $props();
  const takings = $derived(
    campaign.chronicle.ledger.filter(({ battleId }) => battleId === aftermath.battleId),
  );
</script>

<LinkedPosses {campaign} {aftermath}>
  {#snippet panel({ warband, side })}
    {const entries = $derived(takings.filter(({ warbandId }) => warbandId === warband.id))}
    <table aria-label="Takings">
      <tbody>
        {#each entries as { id, reason, cents } (id)}
          <tr><td>{reason}</td><td class="number">{formatCents(cents)}</td></tr>
        {/each}
      </tbody>
      <tfoot>
        <tr><th scope="row">Total</th><td class="number">{formatCents(netCents(entries))}</td></tr>
      </tfoot>
    </table>
    <h3 class="eyebrow">The fallen</h3>
    {#each fightersOf(aftermath, side).filter(({ fell, memberId }) => fell && memberId) as fighter (fighter.id)}
      <p><strong>{fighter.sheet.name}:</strong> {fateText(fighter.fate ?? { kind: 'recovers' })}</p>
    {:else}
      <p class="soft">Nobody fell.</p>
    {/each}
  {/snippet}
</LinkedPosses>
