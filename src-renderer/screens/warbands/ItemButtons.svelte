<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';

  interface Props {
    name: string;
    onduplicate: () => void;
    ondelete: () => void;
  }

  const { name, onduplicate, ondelete }: Props = $props();
</script>

<button class="quiet" aria-label="Duplicate {name}" title="Duplicate {name}" onclick={onduplicate}>
  <Copy />
</button>
<button class="quiet" aria-label="Delete {name}" title="Delete {name}" onclick={ondelete}><Trash /></button>
