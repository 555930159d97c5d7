<script lang="ts">
  import { victimsOf } from '../../../../src-core/campaign/aftermath';
  import { bountiesOf, possibleClaimants } from '../../../../src-core/campaign/aftermath-awards';
  import { listed } from '../../../../src-core/words';
  import { formatCents } from '../../../../src-core/reading/money';
  import SelectField from '../../../ui/SelectField.svelte';
  import EmptyNote from '../EmptyNote.svelte';
  import type { StepProps } from '../orders';
  import AwardInput from './AwardInput.svelte';

  const { campaign, aftermath, give }: StepProps = $props();
  const bounties = $derived(bountiesOf(campaign, aftermath));
</script>

{#if bounties.length > 0}
  <p class="soft">
    Each kill adds {formatCents(campaign.chronicle.rules.settings.bountyPerKillCents.value)} to an outlaw’s bounty.
    A side that brings an outlaw down collects all of it, unless they are outlaws too.
  </p>
  <div class="panel">
    <table aria-label="Bounties">
      <thead>
        <tr class="eyebrow">
          <th>Outlaw</th><th>Brought down</th><th class="number">Before</th><th class="number">Now</th><th>
            Collected by
          </th>
        </tr>
      </thead>
      <tbody>
        {#each bounties as { fighter, standingCents, award, claimant } (fighter.id)}
          <tr>
            <th scope="row">{fighter.sheet.name}</th>
            <td class="soft">{listed(victimsOf(aftermath, fighter)) || '—'}</td>
            <td class="number">{formatCents(standingCents)}</td>
            <td class="number"><AwardInput {award} {give} /></td>
            <td class="claimant">
              {#if fighter.fell}
                <SelectField
                  label="Who collects on {fighter.sheet.name}"
                  hideLabel
                  options={[
                    [null, 'Nobody'],
                    ...possibleClaimants(aftermath, fighter).map(({ id, name }) => [id, name] as const),
                  ]}
                  value={claimant?.id ?? null}
                  onpick={(claimantSideId) =>
                    give({ type: 'set-claimant', fighterId: fighter.id, claimantSideId })}
                />
              {:else}<span class="soft">Still at large</span>{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{:else}
  <EmptyNote title="No outlaws fought">Pay out to go on.</EmptyNote>
{/if}

<style>
  .claimant {
    width: 14rem;
  }
</style>
