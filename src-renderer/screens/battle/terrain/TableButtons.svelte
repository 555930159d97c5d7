<script lang="ts">
  import MapImportButton from '../table-files/MapImportButton.svelte';
  import BackdropButton from '../table-files/BackdropButton.svelte';
  import PrintPackButton from '../../../features/scenarios/print/PrintPackButton.svelte';
  import type { BattleSession } from '../../../features/battle/battle-controls.svelte';
  import { MAX_TABLE_INCHES, MIN_TABLE_INCHES } from '../../../../src-core/table/table';
  import { clearingEdit, loadingEdit } from '../../../../src-core/games/skedaddle/scenario/layout-edits';
  import LengthField from '../../../ui/LengthField.svelte';
  import LayoutsDialog from '../../../features/layouts/LayoutsDialog.svelte';

  const { session }: { session: BattleSession } = $props();
  const { table } = $derived(session.state);
  const clearing = $derived(clearingEdit(table));
  let isChoosing = $state(false);

  const LENGTHS = [
    ['widthInches', 'Table width'],
    ['heightInches', 'Table depth'],
  ] as const;
</script>

<section aria-label="Table">
  <h2 class="eyebrow">Table</h2>
  <div class="buttons">
    {#each LENGTHS as [key, name] (key)}
      <LengthField
        label={name}
        value={table[key]}
        min={MIN_TABLE_INCHES}
        max={MAX_TABLE_INCHES}
        oncommit={(inches) => session.run({ type: 'edit-table', label: 'Resize the table', [key]: inches })}
      />
    {/each}
    <button onclick={() => (isChoosing = true)}>Save or load a layout…</button>
    <button
      disabled={!clearing.removeIds?.length}
      onclick={() => session.run({ type: 'edit-table', ...clearing })}
    >
      Clear the terrain
    </button>
    <!-- The table's sources and uses, a button each. -->
    <MapImportButton {session} />
    <BackdropButton />
    <PrintPackButton
      battle={() => session.state}
      only={session.state.scenario ? ['scenario', 'map'] : ['map']}
    >
      Print set-up map…
    </PrintPackButton>
  </div>
</section>
{#if isChoosing}
  <LayoutsDialog
    battle={session.state}
    onpick={(layout) => session.run({ type: 'edit-table', ...loadingEdit(table, layout) })}
    onclose={() => (isChoosing = false)}
  />
{/if}

<style>
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
    margin-top: 0.2rem;
  }
  .buttons > :global(button) {
    gap: 0.3rem;
    padding: 0.3rem;
    font-size: 0.88rem;
    line-height: 1.1;
  }
</style>
