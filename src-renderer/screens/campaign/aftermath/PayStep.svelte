<script lang="ts">
  import { experienceOf, payOf } from '../../../../src-core/campaign/aftermath-awards';
  import { sumOf } from '../../../../src-core/numbers';
  import { formatCents } from '../../../../src-core/reading/money';
  import SelectField from '../../../ui/SelectField.svelte';
  import type { StepProps } from '../orders';
  import AwardInput from './AwardInput.svelte';
  import LinkedPosses from './LinkedPosses.svelte';

  const { campaign, aftermath, give }: StepProps = $props();
  const lootOptions = $derived(
    campaign.chronicle.rules.loot.map(({ name, cents }) => [name, `${name}, ${formatCents(cents)}`] as const),
  );
</script>

<LinkedPosses {campaign} {aftermath}>
  {#snippet panel({ side, fighters })}
    {const awards = $derived(payOf(campaign, aftermath, side))}
    <div class="row">
      <div class="grow">
        <SelectField
          label="Loot for {side.name}"
          hideLabel
          options={lootOptions}
          value={side.loot?.name}
          onpick={(name) => give({ type: 'take-loot', sideId: side.id, name })}
        />
      </div>
      <span class="soft">{side.loot?.roll}</span>
      <button
        aria-label="Roll loot for {side.name}"
        onclick={() => give({ type: 'take-loot', sideId: side.id })}
      >
        Roll
      </button>
    </div>
    <table aria-label="Pay">
      <tbody>
        {#each awards as award (award.key)}
          <tr><th scope="row">{award.reason}</th><td class="number"><AwardInput {award} {give} /></td></tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          <td class="number">{formatCents(sumOf(awards, ({ amount }) => amount))}</td>
        </tr>
      </tfoot>
    </table>
    <h3 class="eyebrow">Experience</h3>
    <ul>
      {#each fighters as { fighter, member } (fighter.id)}
        {const award = $derived(experienceOf(campaign, aftermath, fighter))}
        <li class="row">
          <p class="grow truncate">
            <strong>{member.name}</strong><br /><small class="soft">{award.reason}</small>
          </p>
          <AwardInput {award} {give} label="Experience for {member.name}" unit="experience" />
        </li>
      {/each}
    </ul>
  {/snippet}
</LinkedPosses>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.2rem 1.4rem;
    padding-inline: 0.45rem;
  }
</style>
