<script lang="ts">
  import type { AnySession } from '../session/game-session.svelte';
  const { session }: { session: AnySession } = $props();
</script>

<p>{session.summary.title}</p>
