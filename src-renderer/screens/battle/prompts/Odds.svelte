<script lang="ts">
  import { percent } from '../../../../src-core/words';
  import type { HarmOdds } from '../../../../src-core/games/skedaddle/rules/wounds';

  const { odds }: { odds: HarmOdds } = $props();
</script>

<p class="truncate">
  <strong>{percent(odds.hit)} to hit</strong>
  <span class="soft">
    · {percent(odds.wound)} to wound{odds.kill > 0 ? ` · ${percent(odds.kill)} to kill` : ''}
  </span>
</p>

<style>
  strong {
    color: var(--accent-text);
  }
</style>
