<script lang="ts">
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { readTrait, traitsOf } from '../../../src-core/games/skedaddle/state/traits';
  import {
    hasLevels,
    MAX_TRAIT_LEVEL,
    writeTrait,
  } from '../../../src-core/games/skedaddle/posse/trait-levels';
  import Stepper from '../../ui/Stepper.svelte';
  import { entryText } from '../../../src-core/games/skedaddle/state/entry-text';
  import KitList from './KitList.svelte';
  import TraitNames from './TraitNames.svelte';

  interface Props {
    rules: RuleSet;
    traits: string[];
    onchange: (traits: string[]) => void;
  }

  const { rules, traits, onchange }: Props = $props();

  const held = $derived(traitsOf(rules, { traits }).map(({ trait }) => trait));
  const offers = $derived(
    rules.traits
      .filter((trait) => !held.includes(trait))
      .map((trait) => ({ name: writeTrait(trait, 1), cents: trait.pricePerLevelCents })),
  );

  function describe(written: string): { text: string; cents: number } | undefined {
    const known = readTrait(rules, written);
    return known && { text: entryText(known.trait), cents: known.trait.pricePerLevelCents * known.level };
  }
</script>

<KitList title="Traits" addLabel="Add a trait" held={traits} {describe} {offers} {onchange}>
  {#snippet naming(written)}<TraitNames {rules} traits={[written]} />{/snippet}
  {#snippet controls(written, index)}
    {const known = $derived(readTrait(rules, written))}
    {#if known && (hasLevels(known.trait) || known.level > 1)}
      <Stepper
        label="levels of {known.trait.name}"
        value={known.level}
        min={1}
        max={MAX_TRAIT_LEVEL}
        onstep={(level) => onchange(traits.with(index, writeTrait(known.trait, level)))}
      />
    {/if}
  {/snippet}
</KitList>
