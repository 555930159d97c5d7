<script lang="ts">
  import CorrectionOffer from '../../../features/rules/CorrectionOffer.svelte';
  import RuleList from '../../../features/rules/RuleList.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import MarkTag from '../../../ui/MarkTag.svelte';
  import { chosenUnits } from '../../../ui/units.svelte';
  import type { DialogProps } from './dialog-props';
  import { ruleLines, searchLines } from '../../../features/rules/rules-reference';

  const { session, onclose }: DialogProps = $props();
  let search = $state('');
  const lines = $derived(ruleLines(session.state.rules, chosenUnits()));
  const found = $derived(searchLines(lines, search));
</script>

<Dialog title="Rules in this battle" widthRem={66} {onclose}>
  <div class="row">
    <input
      class="grow"
      aria-label="Search the rules"
      placeholder="Search: cover, derringer, published…"
      bind:value={search}
    />
    <p class="soft"><MarkTag mark="published" /> by the designer</p>
    <p class="soft"><MarkTag mark="house" /> Sidewinder’s default</p>
    <p class="soft"><MarkTag mark="yours" /> edited</p>
    <CorrectionOffer standing />
  </div>
  <div class="rules">
    <RuleList lines={found} />
  </div>
</Dialog>

<style>
  p {
    margin-left: 0.6rem;
  }
  .rules {
    display: grid;
    height: calc(100vh - 12rem);
  }
</style>
