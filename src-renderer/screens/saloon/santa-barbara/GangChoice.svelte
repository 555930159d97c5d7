<script lang="ts">
  import { type Gang, gangName, GANGS } from '../../../../src-core/games/saloon/santa-barbara/state';
  import type { Rules } from '../../../../src-core/games/saloon/santa-barbara/rule-set';
  import Segmented from '../../../ui/Segmented.svelte';

  const { rules, ...choice }: { rules: Rules; label: string; value: Gang; onchange: (gang: Gang) => void } =
    $props();
</script>

<Segmented options={GANGS.map((gang) => ({ value: gang, name: gangName(rules, gang) }))} {...choice} />
