<script lang="ts">
  import { advancePrice, advanceText } from '../../../../src-core/campaign/advances';
  import type { Posse } from '../../../../src-core/campaign/aftermath';
  import { veteransOf } from '../../../../src-core/campaign/careers';
  import { traitText } from '../../../features/characters/trait-text';
  import type { CampaignSession } from '../../../services/campaign-session';
  import Explained from '../../../ui/Explained.svelte';
  import { chosenUnits } from '../../../ui/units.svelte';
  import AdvanceButtons from '../AdvanceButtons.svelte';
  import PossePanel from '../PossePanel.svelte';

  const { session, posses }: { session: CampaignSession; posses: Posse[] } = $props();
  const price = $derived(advancePrice(session.state));
</script>

<p class="soft">An advance takes {price} experience. Roll for it or pick it; what is not spent is kept.</p>
<div class="posses">
  {#each posses as { warband } (warband.id)}
    <PossePanel name={warband.name}>
      <table>
        <tbody>
          {#each veteransOf(session.state, warband).filter(({ career }) => !career.dead) as veteran (veteran.member.id)}
            {const { member, career } = $derived(veteran)}
            <tr>
              <th scope="row">
                {member.name}<small>
                  {#each career.advances as advance, index (index)}{index > 0
                      ? ', '
                      : ''}{#if advance.effect.kind === 'trait'}<Explained
                        name={advanceText(advance)}
                        text={traitText(session.state.rules, advance.effect.trait, chosenUnits())}
                      />{:else}{advanceText(advance)}{/if}{/each}
                </small>
              </th>
              <td class="number">{career.experience} of {price}</td>
              <td class="tight"><AdvanceButtons {session} {veteran} /></td>
            </tr>
          {:else}
            <tr><td class="soft">Nobody is left alive.</td></tr>
          {/each}
        </tbody>
      </table>
    </PossePanel>
  {/each}
</div>
