<script lang="ts">
  import type { Force, Scenario } from '../../../src-core/games/skedaddle/scenario/definition';
  import { SCORERS } from '../../../src-core/games/skedaddle/scenario/words';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { type Role, ROLES } from '../../../src-core/games/skedaddle/state/scenario-state';
  import { MAX_NAME_LENGTH } from '../../../src-core/reading/names';
  import { ALLEGIANCE_OPTIONS } from '../../features/characters/allegiances';
  import SelectField from '../../ui/SelectField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import CharacterList from './CharacterList.svelte';
  import EditorCard from './EditorCard.svelte';

  interface Props {
    rules: RuleSet;
    forces: Scenario['forces'];
    onchange: (forces: Scenario['forces']) => void;
  }

  const { rules, forces = {}, onchange }: Props = $props();

  const FRESH: Record<Role, Force> = {
    defenders: { name: 'Lawmen', allegiance: 'lawman', characters: [] },
    attackers: { name: 'Outlaws', allegiance: 'outlaw', characters: [] },
  };

  const unfilled = $derived(ROLES.filter((role) => !forces[role]));

  function remove(role: Role): void {
    onchange(Object.fromEntries(Object.entries(forces).filter(([key]) => key !== role)));
  }
</script>

<div class="row">
  <h2 class="eyebrow grow">Forces</h2>
  {#if unfilled.length > 0}
    <SelectField
      label="Add a force"
      hideLabel
      options={unfilled.map((role) => [role, SCORERS[role]] as const)}
      onpick={(role) => onchange({ ...forces, [role]: FRESH[role] })}
    />
  {/if}
</div>
{#each ROLES as role (role)}
  {const force = $derived(forces[role])}
  {#if force}
    {const change = (changes: Partial<Force>): void =>
      onchange({ ...forces, [role]: { ...force, ...changes } })}
    <EditorCard
      label="The {role}’ force"
      title={SCORERS[role]}
      text="New battle offers this posse."
      onremove={() => remove(role)}
    >
      <div class="fields">
        <TextField
          label="Side’s name"
          value={force.name}
          maxLength={MAX_NAME_LENGTH}
          oncommit={(name) => change({ name })}
        />
        <SelectField
          label="Allegiance"
          options={ALLEGIANCE_OPTIONS}
          value={force.allegiance}
          onpick={(allegiance) => change({ allegiance })}
        />
      </div>
      <CharacterList
        {rules}
        characters={force.characters}
        allegiance={force.allegiance}
        onchange={(characters) => change({ characters })}
      />
    </EditorCard>
  {/if}
{/each}

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: 0.6rem;
  }
</style>
