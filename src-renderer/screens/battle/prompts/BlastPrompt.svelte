<script lang="ts">
  import { blastCandidates } from '../../../../src-core/games/skedaddle/actions/dynamite';
  import { wreckableBuildings } from '../../../../src-core/games/skedaddle/rules/building-damage';
  import { plainTitleOf } from '../../../../src-core/table/terrain-naming';
  import { nameOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import { findNamed } from '../../../../src-core/reading/names';
  import { showLimit, showPhrase } from '../../../ui/units.svelte';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import Prompt from './Prompt.svelte';
  import { eventPhrase } from '../../../../src-core/games/skedaddle/events/battle-events';

  const { controls }: { controls: BattleControls } = $props();

  const { battle, session } = $derived(controls);
  const landing = $derived(session.timeline.entries[session.timeline.cursor - 1]?.events.at(-1));
  const weapon = $derived(findNamed(battle.rules.weapons, battle.pendingBlast?.weaponName ?? ''));
  let caughtIds = $state<string[]>([]);
</script>

<Prompt
  {controls}
  name="Blast"
  command={{ type: 'resolve-blast', caughtIds }}
  rolls={blastCandidates(battle).some((id) => caughtIds.includes(id))}
  cancellable={false}
>
  <p>
    <strong>Who is caught in the {weapon ? `${showLimit(weapon.blastInches)} blast` : 'blast'}?</strong>
    {landing ? showPhrase(eventPhrase(landing)) : ''}
  </p>
  <div class="row wrap" {@attach (boxes) => boxes.querySelector('input')?.focus()}>
    {#each blastCandidates(battle) as id (id)}
      <label class="check">
        <input type="checkbox" value={id} bind:group={caughtIds} />{nameOf(battle, id)}
      </label>
    {/each}
    {#each wreckableBuildings(battle) as building (building.id)}
      <label class="check">
        <input type="checkbox" value={building.id} bind:group={caughtIds} />{plainTitleOf(building)}
      </label>
    {/each}
  </div>
</Prompt>

<style>
  .row {
    gap: 0.1rem 0.7rem;
    font-size: 0.92rem;
  }
  .check {
    gap: 0.25rem;
  }
</style>
