<script lang="ts">
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import Explained from '../../ui/Explained.svelte';
  import { chosenUnits } from '../../ui/units.svelte';
  import { traitText } from './trait-text';

  const { rules, traits, tabbable }: { rules: RuleSet; traits: readonly string[]; tabbable?: boolean } =
    $props();
</script>

{#each traits as name, index (index)}{index > 0 ? ', ' : ''}<Explained
    {name}
    text={traitText(rules, name, chosenUnits())}
    {tabbable}
  />{/each}
