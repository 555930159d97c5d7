<script lang="ts">
  import type { Mark } from '../../src-core/reading/rules-data';

  const MEANINGS: Record<Mark, string> = {
    published: 'Published by the game’s designer',
    house: 'Sidewinder’s house default',
    yours: 'Your own rule',
  };

  const { mark }: { mark: Mark } = $props();
</script>

<span class="tag {mark}" title={MEANINGS[mark]}>{mark}</span>

<style>
  .tag {
    border: 1px solid currentColor;
    background: none;
    letter-spacing: 0;
    text-transform: none;
  }
  .published {
    color: var(--good);
  }
  .house {
    border-style: dashed;
    color: var(--text-soft);
  }
  .yours {
    color: var(--accent-text);
  }
</style>
