<script lang="ts">
  import { allVeterans, formerCareers, veteransOf } from '../../../src-core/campaign/careers';
  import type { Career } from '../../../src-core/campaign/chronicle';
  import type { CampaignSession } from '../../services/campaign-session';
  import CareerEditor from './CareerEditor.svelte';
  import CareerSheet from './CareerSheet.svelte';
  import DiceChoice from './DiceChoice.svelte';
  import NoWarbands from './NoWarbands.svelte';

  interface Entry {
    id: string;
    name: string;
    career: Career;
  }

  const { session }: { session: CampaignSession } = $props();
  const campaign = $derived(session.state);
  const groups = $derived(
    [
      ...campaign.warbands.map((warband) => ({
        title: warband.name,
        entries: veteransOf(campaign, warband).map(({ member: { id, name }, career }): Entry => ({
          id,
          name,
          career,
        })),
      })),
      {
        title: 'Buried or gone',
        entries: formerCareers(campaign).map(([id, career]): Entry => ({ id, name: career.name, career })),
      },
    ].filter(({ entries }) => entries.length > 0),
  );

  let pickedId = $state<string>();
  const everyone = $derived(groups.flatMap(({ entries }) => entries));
  const picked = $derived(everyone.find(({ id }) => id === pickedId) ?? everyone[0]);
  const veteran = $derived(allVeterans(campaign).find(({ member }) => member.id === picked?.id));
</script>

<header class="row">
  <h1 class="display grow">Characters</h1>
  <DiceChoice {session} />
</header>
{#if picked}
  <div class="columns">
    <nav aria-label="Characters">
      {#each groups as { title, entries }, index (index)}
        <h2 class="eyebrow truncate">{title}</h2>
        {#each entries as { id, name, career } (id)}
          <button class="quiet" aria-pressed={id === picked.id} onclick={() => (pickedId = id)}>
            <span class="grow truncate">{name}</span>
            {#if career.dead || career.injuries.length > 0}<span class="tag">
                {career.dead ? 'dead' : 'injured'}
              </span>{/if}
          </button>
        {/each}
      {/each}
    </nav>
    <CareerSheet
      rules={session.state.rules}
      name={picked.name}
      career={picked.career}
      member={veteran?.member}
    />
    {#if veteran}{#key picked.id}<CareerEditor {session} {veteran} />{/key}{/if}
  </div>
{:else}
  <NoWarbands />
{/if}

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 13rem minmax(0, 1fr) 20rem;
    gap: 0.8rem;
    min-height: 0;
  }
  .columns > :global(*) {
    overflow: auto;
  }
  h2 {
    padding: 0.5rem 0.5rem 0.2rem;
  }
  button {
    width: 100%;
    text-align: left;
  }
</style>
