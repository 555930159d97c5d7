<script lang="ts">
  import { advancePrice, advanceText } from '../../../../src-core/campaign/advances';
  import type { Posse } from '../../../../src-core/campaign/aftermath';
  import { veteransOf } from '../../../../src-core/campaign/careers';
  import type { CampaignSession } from '../../../services/campaign-session';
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
                {member.name}<small>{career.advances.map(advanceText).join(', ')}</small>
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
