<script lang="ts">
  import { fateTable, fateText, possibleFates } from '../../../../src-core/campaign/aftermath-fates';
  import SelectField from '../../../ui/SelectField.svelte';
  import type { StepProps } from '../orders';
  import LinkedPosses from './LinkedPosses.svelte';

  const { campaign, aftermath, give }: StepProps = $props();
  const { rules } = $derived(campaign.chronicle);
  const options = $derived(possibleFates(rules).map((fate) => [fate, fateText(fate)] as const));
</script>

<p class="soft">
  Each of the fallen rolls a D{rules.settings.fateDie.value}: {fateTable(rules)}. Or pick what happens.
</p>
<LinkedPosses {campaign} {aftermath}>
  {#snippet panel({ fighters })}
    <table>
      <tbody>
        {#each fighters.filter(({ fighter }) => fighter.fell) as { fighter, member } (fighter.id)}
          {const { id: fighterId, fate, fateRoll } = $derived(fighter)}
          <tr>
            <th scope="row">{member.name}<small>{fateRoll ?? (fate ? 'picked' : 'not rolled')}</small></th>
            <td class={['fate', { bad: fate && fate.kind !== 'recovers' }]}>
              <SelectField
                label="Fate of {member.name}"
                hideLabel
                {options}
                value={options.find(([, text]) => fate && text === fateText(fate))?.[0]}
                onpick={(picked) => give({ type: 'set-fate', fighterId, fate: picked })}
              />
            </td>
            <td class="tight">
              <button
                aria-label="Roll for {member.name}"
                onclick={() => give({ type: 'roll-fate', fighterId })}
              >
                Roll
              </button>
            </td>
          </tr>
        {:else}
          <tr><td class="soft">Nobody fell.</td></tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</LinkedPosses>

<style>
  .fate {
    width: 62%;
  }
</style>
