<script lang="ts">
  import { fightersOf } from '../../../src-core/campaign/aftermath';
  import type { Fighter } from '../../../src-core/campaign/chronicle';
  import { counted } from '../../../src-core/engine/words';
  import Segmented from '../../ui/Segmented.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import type { StepProps } from '../orders';
  import PossePanel from '../PossePanel.svelte';

  const OUTCOMES = [
    { value: 'won', name: 'Won' },
    { value: 'drew', name: 'Drew' },
    { value: 'lost', name: 'Lost' },
  ] as const;
  const NEW_MEMBER = 'new';

  const { campaign, aftermath, give }: StepProps = $props();

  function linkFighter({ id: fighterId }: Fighter, memberId: string | null): void {
    give(
      memberId === NEW_MEMBER
        ? { type: 'sign-on', fighterId }
        : { type: 'link-fighter', fighterId, memberId },
    );
  }
</script>

<p class="soft">
  Say which warband each side was. A side with no warband takes nothing away from the battle.
</p>
<div class="posses">
  {#each aftermath.sides as side (side.id)}
    {const sideId = $derived(side.id)}
    {const warband = $derived(campaign.warbands.find(({ id }) => id === side.warbandId))}
    <PossePanel name={side.name}>
      <div class="row">
        <div class="grow">
          <SelectField
            label="Warband of {side.name}"
            hideLabel
            options={[[null, 'No warband'], ...campaign.warbands.map(({ id, name }) => [id, name] as const)]}
            value={warband?.id ?? null}
            onpick={(warbandId) => give({ type: 'link-side', sideId, warbandId })}
          />
        </div>
        {#if !warband}
          <button class="primary" onclick={() => give({ type: 'keep-as-warband', sideId })}>
            Keep as a warband
          </button>
        {/if}
        <Segmented
          label="Result for {side.name}"
          options={OUTCOMES}
          value={side.outcome}
          onchange={(outcome) => give({ type: 'set-outcome', sideId, outcome })}
        />
      </div>
      <table>
        <tbody>
          {#each fightersOf(aftermath, side) as fighter (fighter.id)}
            {const { sheet, victims, fell, fled } = $derived(fighter)}
            <tr>
              <th scope="row">{sheet.name}</th>
              <td class="soft tight">
                {victims.length > 0 ? counted(victims.length, 'kill') : ''}{fled ? ' fled' : ''}
              </td>
              <td class="tight">
                <label class="check">
                  <input
                    type="checkbox"
                    aria-label="{sheet.name} fell"
                    checked={fell}
                    onchange={() => give({ type: 'set-fell', fighterId: fighter.id, fell: !fell })}
                  />Fell
                </label>
              </td>
              {#if warband}
                <td class="member">
                  <SelectField
                    label="{sheet.name} on the roster"
                    hideLabel
                    options={[
                      [null, 'Not on the roster'],
                      [NEW_MEMBER, 'Sign on as new'],
                      ...warband.members.map(({ id, name }) => [id, `is ${name}`] as const),
                    ]}
                    value={warband.members.find(({ id }) => id === fighter.memberId)?.id ?? null}
                    onpick={(memberId) => linkFighter(fighter, memberId)}
                  />
                </td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </PossePanel>
  {/each}
</div>

<style>
  .member {
    width: 11rem;
  }
</style>
