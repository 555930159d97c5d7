<script lang="ts">
  import { fightersOf, victimsOf } from '../../../../src-core/campaign/aftermath';
  import type { Fighter } from '../../../../src-core/campaign/chronicle';
  import { areEnemies } from '../../../../src-core/games/skedaddle/state/alliances';
  import { counted } from '../../../../src-core/words';
  import Segmented from '../../../ui/Segmented.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import type { StepProps } from '../orders';
  import PossePanel from '../PossePanel.svelte';

  type Ending = Pick<Fighter, 'fell' | 'killerId'>;

  const OUTCOMES = [
    { value: 'won', name: 'Won' },
    { value: 'drew', name: 'Drew' },
    { value: 'lost', name: 'Lost' },
  ] as const;
  const NEW_MEMBER = 'new';

  const { campaign, aftermath, give }: StepProps = $props();

  function endingsOf({ fled, sideId }: Fighter): [Ending, string][] {
    const foes = aftermath.fighters.filter((other) => areEnemies(aftermath, other, { sideId }));
    return [
      [{ fell: false, killerId: null }, fled ? 'Skedaddled' : 'Came through'],
      [{ fell: true, killerId: null }, 'Fell'],
      ...foes.map(({ id, sheet }): [Ending, string] => [
        { fell: true, killerId: id },
        `Fell to ${sheet.name}`,
      ]),
    ];
  }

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
            {const { sheet, fell, killerId } = $derived(fighter)}
            {const kills = $derived(victimsOf(aftermath, fighter).length)}
            {const endings = $derived(endingsOf(fighter))}
            <tr>
              <th scope="row">
                {sheet.name}{#if kills > 0}<small>{counted(kills, 'kill')}</small>{/if}
              </th>
              <td class={['menu', { bad: fell }]}>
                <SelectField
                  label="What became of {sheet.name}"
                  hideLabel
                  options={endings}
                  value={endings.find(
                    ([ending]) => ending.fell === fell && ending.killerId === killerId,
                  )?.[0]}
                  onpick={(ending) => give({ type: 'set-fell', fighterId: fighter.id, ...ending })}
                />
              </td>
              {#if warband}
                <td class="menu">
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
  .menu {
    width: 11rem;
  }
</style>
