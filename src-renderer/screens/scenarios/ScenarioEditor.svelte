<script lang="ts">
  import {
    freshObjective,
    withDeployment,
    withObjective,
  } from '../../../src-core/games/skedaddle/scenario-drafts';
  import {
    type Objective,
    objectivesOf,
    ROLES,
    SCENARIO_LIMITS,
  } from '../../../src-core/games/skedaddle/state/scenario-state';
  import { OBJECTIVE_NAMES } from '../../../src-core/games/skedaddle/scenario/words';
  import type { Scenario } from '../../../src-core/games/skedaddle/scenario/definition';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { MAX_NAME_LENGTH } from '../../../src-core/reading/names';
  import LengthField from '../../ui/LengthField.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import EventsEditor from './EventsEditor.svelte';
  import ForcesEditor from './ForcesEditor.svelte';
  import ObjectiveEditor from './ObjectiveEditor.svelte';

  interface Props {
    rules: RuleSet;
    scenario: Scenario;
    onchange: (scenario: Scenario) => void;
  }

  const { rules, scenario, onchange }: Props = $props();

  const LIMITS = [
    ['turnLimit', 'Turns (0: no limit)', SCENARIO_LIMITS.turns],
    ['targetPoints', 'Target points (0: none)', SCENARIO_LIMITS.targetPoints],
  ] as const;
  const kinds = Object.entries(OBJECTIVE_NAMES) as [Objective['kind'], string][];

  const { objectives } = $derived(scenario);

  function change(changes: Partial<Scenario>): void {
    onchange({ ...scenario, ...changes });
  }
</script>

<div class="stack">
  <div class="name">
    <TextField
      label="Name"
      value={scenario.name}
      maxLength={MAX_NAME_LENGTH}
      oncommit={(name) => change({ name })}
    />
  </div>
  <label class="field">
    <span>Briefing</span>
    <textarea
      rows="2"
      maxlength={SCENARIO_LIMITS.briefingLength}
      placeholder="What the fight is about"
      value={scenario.briefing}
      onchange={({ currentTarget }) => change({ briefing: currentTarget.value.trim() })}></textarea>
  </label>
  <details>
    <summary>Secret briefings</summary>
    <div class="stack">
      {#each ROLES as role (role)}
        <label class="field">
          <span>Only the {role} read</span>
          <textarea
            rows="2"
            maxlength={SCENARIO_LIMITS.briefingLength}
            value={scenario.secretBriefings?.[role] ?? ''}
            onchange={({ currentTarget }) =>
              change({
                secretBriefings: { ...scenario.secretBriefings, [role]: currentTarget.value.trim() },
              })}></textarea>
        </label>
      {/each}
    </div>
  </details>
  <div class="fields">
    <SelectField
      label="Deployment"
      options={[
        ['edges', 'Edges'],
        ['buildings', 'Buildings'],
        ['raiders', 'Raiders'],
        ['zones', 'Drawn zones'],
      ] as const}
      value={scenario.deployment}
      onpick={(deployment) => onchange(withDeployment(scenario, deployment))}
    />
    {#each LIMITS as [key, label, max] (key)}
      <NumberField
        {label}
        value={scenario[key] ?? 0}
        min={0}
        {max}
        oncommit={(limit) => change({ [key]: Math.round(limit) || null })}
      />
    {/each}
    {#if objectivesOf(scenario, 'loot', 'get-away').length > 0}
      <SelectField
        label="Way out"
        options={[
          ['own', 'Own edge'],
          ['opposite', 'Far edge'],
          ['any', 'Any edge'],
        ] as const}
        value={scenario.exit}
        onpick={(exit) => change({ exit })}
      />
      <LengthField
        label="Reach"
        value={scenario.reachInches}
        min={0}
        max={SCENARIO_LIMITS.inches}
        oncommit={(reachInches) => change({ reachInches })}
      />
    {/if}
  </div>
  <div class="row">
    <h2 class="eyebrow grow">Objectives</h2>
    {#if objectives.length < SCENARIO_LIMITS.objectives}
      <SelectField
        label="Add an objective"
        hideLabel
        options={kinds}
        onpick={(kind) => change({ objectives: [...objectives, freshObjective(kind, objectives)] })}
      />
    {:else}
      <p class="soft">{SCENARIO_LIMITS.objectives} is the most that a scenario can have.</p>
    {/if}
  </div>
  {#each objectives as objective, index (index)}
    <ObjectiveEditor
      label="Objective {index + 1}"
      terms={scenario}
      {objective}
      onchange={(changed) => change(withObjective(scenario, index, changed))}
      onremove={objectives.length > 1
        ? () => change({ objectives: objectives.toSpliced(index, 1) })
        : undefined}
    />
  {/each}
  <ForcesEditor {rules} forces={scenario.forces} onchange={(forces) => change({ forces })} />
  <EventsEditor {rules} {scenario} {onchange} />
</div>

<style>
  summary {
    cursor: pointer;
  }
  details > .stack {
    margin-top: 0.5rem;
  }
  .stack {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55rem;
  }
  .name :global(input) {
    font: 1.25rem var(--font-display);
  }
  textarea {
    max-height: 10rem;
    resize: none;
    field-sizing: content;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem 0.6rem;
  }
</style>
