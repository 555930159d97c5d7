<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { app } from '../../services/app-state.svelte';
  import { addPicture } from '../../services/pictures';
  import { fileDrop } from '../../ui/file-drop';
  import FileButton from '../../ui/FileButton.svelte';
  import Portrait from '../../features/characters/Portrait.svelte';

  interface Props {
    name: string;
    picture: string | null;
    onpick: (picture: string | null) => void;
  }

  const { name, picture, onpick }: Props = $props();

  /** Enough for a poker card at 300 dots to the inch. */
  const LONGEST_SIDE_PIXELS = 768;

  function take(file: File): void {
    void app.reporting('The portrait could not be added', async () => {
      onpick(await addPicture(file, LONGEST_SIDE_PIXELS));
    });
  }
</script>

<div class="picker" title="Click, or drop a picture here" {@attach fileDrop(take)}>
  <FileButton accept="image/*" onfile={take}>
    <span class="picture" aria-hidden="true"><Portrait {picture} {name} /></span>
    <span class="caption">{picture ? 'Change' : 'Add'} portrait</span>
  </FileButton>
  {#if picture}<button class="remove" aria-label="Remove portrait" onclick={() => onpick(null)}>
      <X />
    </button>{/if}
</div>

<style>
  .picker {
    position: relative;
    grid-row: span 2;
    margin-top: 0.2rem;
  }
  .picker:global([data-file-over]) {
    outline-offset: 1px;
  }
  .picker > :global(button:first-child),
  .picture {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }
  .caption {
    position: absolute;
    inset: auto 0 0;
    padding: 0.1rem;
    background: color-mix(in srgb, var(--ink) 80%, transparent);
    color: var(--parchment);
    font-size: 0.78rem;
  }
  .remove {
    position: absolute;
    top: 0.2rem;
    right: 0.2rem;
    padding: 0.1rem;
    color: var(--text);
  }
</style>
