<script lang="ts">
  import type { Timeline } from '../../src-core/engine/history';
  import type { Battle } from '../../src-core/skedaddle/battle-state';

  const { timeline }: { timeline: Timeline<Battle> } = $props();
</script>

<h1>{timeline.cursor}</h1>
