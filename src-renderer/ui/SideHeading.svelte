<script lang="ts">
  const { side }: { side: { name: string; colour: string } } = $props();
</script>

<h3 class="eyebrow truncate" style:color="var(--side-{side.colour}-text)">{side.name}</h3>
