<script lang="ts">
  import { checkSize, limits } from '../../../src-core/reading/limits';
  import { readVttMap, type VttMap, withoutPictureNote } from '../../../src-core/formats/universal-vtt';
  import type { BattleSession } from '../battle/battle-controls.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import MapImportForm from './MapImportForm.svelte';

  const { session, file, onclose }: { session: BattleSession; file: File; onclose: () => void } = $props();

  async function read(chosen: File): Promise<VttMap> {
    checkSize(chosen.name, chosen.size, limits.mapBytes);
    const map = readVttMap(chosen.name, new Uint8Array(await chosen.arrayBuffer()));
    try {
      // Only decoding finds damage inside the picture, which must not stop the walls at the last step.
      if (map.picture) (await createImageBitmap(new Blob([map.picture.bytes]))).close();
      return map;
    } catch {
      const notes = [...map.notes, withoutPictureNote('The map’s picture is damaged.')];
      return { ...map, picture: null, notes };
    }
  }
</script>

<Dialog title="Import {file.name}" widthRem={56} {onclose}>
  {#await read(file)}
    <p class="soft" role="status">Reading the map…</p>
  {:then map}
    <MapImportForm {session} read={map} {onclose} />
  {:catch error}
    <p class="problem" role="alert">{error.message}</p>
    <p class="soft">The table has not been changed.</p>
  {/await}
</Dialog>

<style>
  .problem {
    color: var(--bad);
    overflow-wrap: anywhere;
  }
</style>
