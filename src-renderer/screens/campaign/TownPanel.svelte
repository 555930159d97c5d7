<script lang="ts">
  import { injuryEffect, veteransOf } from '../../../src-core/campaign/careers';
  import { cashCents } from '../../../src-core/campaign/ledger';
  import { hiringCents, resaleCents } from '../../../src-core/campaign/town';
  import { mayJoin } from '../../../src-core/games/skedaddle/posse/recruiting';
  import { formatCents } from '../../../src-core/reading/money';
  import type { Warband } from '../../../src-core/games/skedaddle/state/warband';
  import type { CampaignSession } from '../../services/campaign-session';
  import SelectField from '../../ui/SelectField.svelte';
  import { orderCareer } from './orders';
  import PossePanel from './PossePanel.svelte';

  const { session, warband }: { session: CampaignSession; warband: Warband } = $props();
  const campaign = $derived(session.state);
  const warbandId = $derived(warband.id);
  const recruits = $derived(
    campaign.rules.characterTypes
      .filter((type) => mayJoin(warband.allegiance, type))
      .map((type) => [type.name, priced(type.name, hiringCents(campaign, type))] as const),
  );
  const wares = $derived(
    campaign.rules.weapons.map(({ name, priceCents }) => [name, priced(name, priceCents)] as const),
  );

  function priced(name: string, cents: number): string {
    return `${name}, ${formatCents(cents)}`;
  }
</script>

<PossePanel name={warband.name} note="Cash {formatCents(cashCents(campaign, warbandId))}">
  <SelectField
    label="Hire"
    hideLabel
    options={recruits}
    onpick={(typeName) => session.run({ area: 'chronicle', type: 'hire', warbandId, typeName })}
  />
  <ul>
    {#each veteransOf(campaign, warband) as { member, career } (member.id)}
      {const memberId = $derived(member.id)}
      <li aria-label={member.name}>
        <div class="row">
          <p class="grow">
            <strong>{member.name}</strong>
            {#if career.dead}<span class="tag">dead</span>{/if}
            <small class="soft">{member.weapons.join(', ') || 'Unarmed'}</small>
          </p>
          <div class="menu">
            {#if career.dead}
              <button
                title="Take off the roster. The history is kept."
                onclick={() => session.run({ area: 'warband', type: 'delete-member', warbandId, memberId })}
              >
                Bury
              </button>
            {:else}
              <SelectField
                label="Buy"
                hideLabel
                options={wares}
                onpick={(weaponName) => orderCareer(session, memberId, { type: 'buy', weaponName })}
              />
            {/if}
          </div>
          <div class="menu">
            {#if member.weapons.length > 0}
              <SelectField
                label="Sell"
                hideLabel
                options={member.weapons.map(
                  (name, index) => [index, priced(name, resaleCents(campaign, name))] as const,
                )}
                onpick={(index) => orderCareer(session, memberId, { type: 'sell', index })}
              />
            {/if}
          </div>
        </div>
        {#each career.dead ? [] : career.injuries as injury, index (index)}
          <div class="row injury">
            <small class="grow bad">{injury.name}: {injuryEffect(injury)}</small>
            {#if injury.doctorCents > 0}
              <button onclick={() => orderCareer(session, memberId, { type: 'see-doctor', index })}>
                {priced('Doctor', injury.doctorCents)}
              </button>
            {/if}
          </div>
        {/each}
      </li>
    {/each}
  </ul>
</PossePanel>

<style>
  li {
    display: grid;
    gap: 0.2rem;
    padding: 0.25rem 0;
    border-top: 1px solid var(--raised-hover);
    overflow-wrap: anywhere;
  }
  small {
    display: block;
  }
  .menu {
    display: grid;
    width: 5rem;
  }
  .injury button {
    min-width: 10.5rem;
    padding-block: 0.15rem;
  }
</style>
