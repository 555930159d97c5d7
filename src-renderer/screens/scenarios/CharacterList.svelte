<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { characterOfType, mayJoin } from '../../../src-core/games/skedaddle/posse/recruiting';
  import type { Allegiance, Character } from '../../../src-core/games/skedaddle/state/character';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { SCENARIO_LIMITS } from '../../../src-core/games/skedaddle/state/scenario-state';
  import { distinctName, MAX_NAME_LENGTH } from '../../../src-core/reading/names';
  import MemberTraits from '../../features/characters/MemberTraits.svelte';
  import MemberWeapons from '../../features/characters/MemberWeapons.svelte';
  import TraitNames from '../../features/characters/TraitNames.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    rules: RuleSet;
    characters: Character[];
    /** With none, every type is on offer. */
    allegiance?: Allegiance;
    onchange: (characters: Character[]) => void;
  }

  const { rules, characters, allegiance, onchange }: Props = $props();

  const types = $derived(rules.characterTypes.filter((type) => !allegiance || mayJoin(allegiance, type)));
</script>

{#each characters as character, index (index)}
  {const change = (changes: Partial<Character>): void =>
    onchange(characters.with(index, { ...character, ...changes }))}
  <div class="row member">
    <details class="grow">
      <summary class="truncate">
        {character.name}
        <span class="soft">
          {character.weapons.join(', ')}{character.weapons.length > 0 && character.traits.length > 0
            ? ', '
            : ''}<TraitNames {rules} traits={character.traits} tabbable={false} />
        </span>
      </summary>
      <div class="stack">
        <TextField
          label="Character’s name"
          value={character.name}
          maxLength={MAX_NAME_LENGTH}
          oncommit={(name) => change({ name: name || character.name })}
        />
        <MemberWeapons {rules} weapons={character.weapons} onchange={(weapons) => change({ weapons })} />
        <MemberTraits {rules} traits={character.traits} onchange={(traits) => change({ traits })} />
      </div>
    </details>
    <button
      class="quiet"
      aria-label="Remove {character.name}"
      onclick={() => onchange(characters.toSpliced(index, 1))}
    >
      <Trash />
    </button>
  </div>
{/each}
{#if characters.length < SCENARIO_LIMITS.forceSize}
  <SelectField
    label="Add a character"
    hideLabel
    options={types.map((type) => [type, type.name] as const)}
    onpick={(type) =>
      onchange([
        ...characters,
        { ...characterOfType(rules, type), name: distinctName(characters, type.name) },
      ])}
  />
{/if}

<style>
  .member {
    align-items: start;
  }
  details {
    min-width: 0;
  }
  summary {
    padding-block: 0.15rem;
    cursor: pointer;
  }
  .stack {
    gap: 0.4rem;
    padding: 0.2rem 0 0.5rem 1rem;
  }
  button {
    padding-block: 0.15rem;
  }
</style>
