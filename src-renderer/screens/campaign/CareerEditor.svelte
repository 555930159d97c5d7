<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { CareerOrder } from '../../../src-core/campaign/career-commands';
  import { injuryEffect, MAX_EXPERIENCE, type Veteran } from '../../../src-core/campaign/careers';
  import type { CampaignSession } from '../../services/campaign-session';
  import MoneyField from '../../ui/MoneyField.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import AdvanceButtons from './AdvanceButtons.svelte';
  import { orderCareer } from './orders';

  const { session, veteran }: { session: CampaignSession; veteran: Veteran } = $props();
  const { member, career } = $derived(veteran);
  const lastAdvance = $derived(career.advances.at(-1));

  function give(order: CareerOrder): void {
    orderCareer(session, member.id, order);
  }
</script>

<section class="panel stack" aria-label="Career of {member.name}">
  <div class="pair">
    <NumberField
      label="Experience"
      value={career.experience}
      min={0}
      max={MAX_EXPERIENCE}
      oncommit={(typed) => give({ type: 'set-experience', experience: Math.round(typed) })}
    />
    <MoneyField
      label="Bounty"
      cents={career.bountyCents}
      oncommit={(cents) => give({ type: 'set-bounty', cents: cents ?? 0 })}
    />
  </div>
  <div class="row"><span class="grow">Advance</span><AdvanceButtons {session} {veteran} /></div>
  {#if lastAdvance}<button onclick={() => give({ type: 'take-back-advance' })}>
      Take back {lastAdvance.name}
    </button>{/if}
  <h3 class="eyebrow">Health</h3>
  {#each career.injuries as injury, index (index)}
    <div class="row">
      <p class="grow"><strong class="bad">{injury.name}</strong><br />{injuryEffect(injury)}</p>
      <button
        class="quiet"
        aria-label="Remove {injury.name}"
        onclick={() => give({ type: 'remove-injury', index })}
      >
        <X />
      </button>
    </div>
  {/each}
  <SelectField
    label="Add an injury"
    hideLabel
    options={session.state.chronicle.rules.injuries.map(
      (injury) => [injury.name, `${injury.name}, ${injuryEffect(injury)}`] as const,
    )}
    onpick={(name) => give({ type: 'add-injury', name })}
  />
  <label class="check">
    <input
      type="checkbox"
      checked={career.dead}
      onchange={() => give({ type: 'set-dead', dead: !career.dead })}
    />Dead
  </label>
  <TextField
    label="Add a line to the history"
    value=""
    oncommit={(text) => give({ type: 'add-note', text })}
  />
</section>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
</style>
