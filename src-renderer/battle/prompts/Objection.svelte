<script lang="ts">
  const { reason }: { reason: string } = $props();
</script>

<p class="truncate" title={reason}>⚠ {reason}</p>

<style>
  p {
    color: var(--bad);
    font-weight: 600;
  }
</style>
