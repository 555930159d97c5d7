<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import {
    withNewReinforcement,
    withReinforcement,
    wreckableNames,
  } from '../../../src-core/games/skedaddle/scenario-drafts';
  import type { Scenario } from '../../../src-core/games/skedaddle/scenario/definition';
  import { SCORERS } from '../../../src-core/games/skedaddle/scenario/words';
  import { eventsBringing } from '../../../src-core/games/skedaddle/state/awaited-forces';
  import { EDGES } from '../../../src-core/games/skedaddle/state/battle-state';
  import { EFFECT_LIMITS } from '../../../src-core/games/skedaddle/state/effect';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import {
    type Reinforcement,
    ROLES,
    SCENARIO_LIMITS,
  } from '../../../src-core/games/skedaddle/state/scenario-state';
  import EffectList from '../../features/rules/EffectList.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import CharacterList from './CharacterList.svelte';
  import EditorCard from './EditorCard.svelte';

  interface Props {
    rules: RuleSet;
    scenario: Scenario;
    onchange: (scenario: Scenario) => void;
  }

  const { rules, scenario, onchange }: Props = $props();

  const WAYS_IN = [['own', 'Own edge'] as const, ...EDGES.map((edge) => [edge, `The ${edge}`] as const)];

  const { reinforcements = [], effects = [] } = $derived(scenario);
  const forces = $derived(reinforcements.map(({ name }) => name));
  const pieces = $derived(effects.length > 0 ? wreckableNames(rules, scenario) : []);
  const isFull = $derived(
    reinforcements.length >= SCENARIO_LIMITS.reinforcements || effects.length >= EFFECT_LIMITS.effects,
  );

  function change(force: Reinforcement, changes: Partial<Reinforcement>): void {
    onchange(withReinforcement(scenario, force, { ...force, ...changes }));
  }
</script>

<div class="row">
  <h2 class="eyebrow grow">Reinforcements</h2>
  <button disabled={isFull} onclick={() => onchange(withNewReinforcement(scenario))}>
    <Plus /> Add reinforcements
  </button>
</div>
{#each reinforcements as force, index (index)}
  <EditorCard
    label="Reinforcements {index + 1}"
    title={force.name}
    text={eventsBringing(scenario, force).length > 0
      ? 'An event below brings them on.'
      : 'No event brings them on yet.'}
    onremove={() => onchange(withReinforcement(scenario, force, null))}
  >
    <div class="fields">
      <TextField
        label="Called"
        value={force.name}
        maxLength={EFFECT_LIMITS.nameLength}
        oncommit={(name) => change(force, { name: name || force.name })}
      />
      <SelectField
        label="They join"
        options={ROLES.map((role) => [role, SCORERS[role]] as const)}
        value={force.side}
        onpick={(side) => change(force, { side })}
      />
      <SelectField
        label="Way in"
        options={WAYS_IN}
        value={force.edge}
        onpick={(edge) => change(force, { edge })}
      />
    </div>
    <CharacterList
      {rules}
      characters={force.characters}
      onchange={(characters) => change(force, { characters })}
    />
  </EditorCard>
{/each}
<h2 class="eyebrow">Events</h2>
<EffectList
  {effects}
  setting={{ owner: 'scenario', rules, forces, pieces }}
  noun="Event"
  onchange={(edited) => onchange({ ...scenario, effects: edited })}
/>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.6rem;
  }
</style>
