<script lang="ts">
  import type { Units } from '../../../../src-core/geometry/units';
  import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { savePdf } from '../../../services/files';
  import { pictureUrl } from '../../../services/picture-source';
  import Dialog from '../../../ui/Dialog.svelte';
  import PrintPreview from '../../../ui/PrintPreview.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import { chosenUnits } from '../../../ui/units.svelte';
  import { chosenPaper } from '../../../ui/paper.svelte';
  import PaperChoice from '../../../ui/PaperChoice.svelte';
  import { setUpPage } from './set-up-page';

  const UNIT_OPTIONS: { value: Units; name: string }[] = [
    { value: 'inches', name: 'Inches' },
    { value: 'centimetres', name: 'Centimetres' },
  ];

  const { battle, onclose }: { battle: Battle; onclose: () => void } = $props();

  const paper = $derived(chosenPaper());
  let units = $state(chosenUnits());
  let showsZones = $state(true);
  let showsPicture = $state(true);
  let loadedUrl = $state<string | null>(null);

  const html = $derived(
    setUpPage(battle, { paper, units, showsZones, pictureUrl: showsPicture ? loadedUrl : null }),
  );

  $effect(() => {
    const { backdrop } = battle.table;
    if (backdrop) void pictureUrl(backdrop.picture).then((url) => (loadedUrl = url));
  });
</script>

<Dialog title="Set-up map" widthRem={58} {onclose}>
  <div class="row wrap">
    <PaperChoice />
    <Segmented label="Units" options={UNIT_OPTIONS} value={units} onchange={(picked) => (units = picked)} />
    <label class="check"><input type="checkbox" bind:checked={showsZones} /> Deployment zones</label>
    {#if loadedUrl}
      <label class="check"><input type="checkbox" bind:checked={showsPicture} /> The table’s picture</label>
    {/if}
    <span class="grow"></span>
    <button class="primary" onclick={() => savePdf(`${battle.title} set-up map.pdf`, html)}>Save PDF</button>
  </div>
  <div class="preview"><PrintPreview {html} /></div>
</Dialog>

<style>
  .preview {
    height: calc(100vh - 10.5rem);
  }
</style>
