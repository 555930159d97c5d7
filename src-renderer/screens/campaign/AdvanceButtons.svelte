<script lang="ts">
  import { canAffordAdvance, advanceOffers } from '../../../src-core/campaign/advances';
  import type { Veteran } from '../../../src-core/campaign/careers';
  import type { CampaignSession } from '../../services/campaign-session';
  import SelectField from '../../ui/SelectField.svelte';
  import { orderCareer } from './orders';

  const { session, veteran }: { session: CampaignSession; veteran: Veteran } = $props();
  const { member } = $derived(veteran);
  const isDue = $derived(canAffordAdvance(session.state, veteran));
</script>

<div class="row">
  <div class="menu">
    <SelectField
      label="Pick"
      hideLabel
      options={advanceOffers(session.state, member).map(
        ({ advance, gain }) => [advance.name, `${advance.name}: ${gain}`] as const,
      )}
      onpick={(name) => orderCareer(session, member.id, { type: 'advance', name })}
    />
  </div>
  <button
    class={isDue ? 'primary' : 'dim'}
    aria-label="Roll an advance for {member.name}"
    onclick={() => orderCareer(session, member.id, { type: 'advance' })}
  >
    Roll
  </button>
</div>

<style>
  .menu {
    width: 5.5rem;
  }
</style>
