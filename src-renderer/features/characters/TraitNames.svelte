<script lang="ts">
  import { entryText } from '../../../src-core/games/skedaddle/state/entry-text';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { readTrait } from '../../../src-core/games/skedaddle/state/traits';
  import Explained from '../../ui/Explained.svelte';
  import { chosenUnits } from '../../ui/units.svelte';

  const { rules, traits, tabbable }: { rules: RuleSet; traits: readonly string[]; tabbable?: boolean } =
    $props();

  function textOf(written: string): string {
    const trait = readTrait(rules, written)?.trait;
    if (!trait) return 'Not in the rules, so the players apply it.';
    return entryText(trait, chosenUnits()) || 'It has no text yet. Give it one on the Rules screen.';
  }
</script>

{#each traits as name, index (index)}{index > 0 ? ', ' : ''}<Explained
    {name}
    text={textOf(name)}
    {tabbable}
  />{/each}
