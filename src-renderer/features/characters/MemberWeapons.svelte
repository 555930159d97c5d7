<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { profileOf } from '../../../src-core/print/pages/printed-posse';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { findNamed } from '../../../src-core/reading/names';
  import KitList from './KitList.svelte';

  interface Props {
    rules: RuleSet;
    weapons: string[];
    onchange: (weapons: string[]) => void;
    ondraw?: () => void;
  }

  const { rules, weapons, onchange, ondraw }: Props = $props();

  const offers = $derived(rules.weapons.map(({ name, priceCents }) => ({ name, cents: priceCents })));

  function describe(name: string): { text: string; cents: number } | undefined {
    const weapon = findNamed(rules.weapons, name);
    return weapon && { text: profileOf(weapon), cents: weapon.priceCents };
  }
</script>

<KitList title="Weapons" addLabel="Add a weapon" held={weapons} {describe} {offers} {onchange}>
  {#snippet tools()}
    {#if ondraw}<button class="quiet" title="Deal new weapons from the gear deck" onclick={ondraw}>
        <Dices /> Draw gear
      </button>{/if}
  {/snippet}
</KitList>
