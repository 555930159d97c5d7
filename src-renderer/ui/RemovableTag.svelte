<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  const { name, owner, onremove }: { name: string; owner: string; onremove: () => void } = $props();
</script>

<button type="button" class="tag" aria-label="Remove {name} from {owner}" onclick={onremove}>
  <span class="truncate">{name}</span><X />
</button>

<style>
  button {
    gap: 0.2rem;
    max-width: 12rem;
    padding: 0.1rem 0.35rem 0.1rem 0.55rem;
    font-size: 0.88rem;
  }
  button:hover {
    border-color: var(--bad);
  }
</style>
