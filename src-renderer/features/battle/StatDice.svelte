<script lang="ts">
  import { type Character, STAT_NAMES, STATS } from '../../../src-core/games/skedaddle/state/character';

  const { stats, compact = false }: { stats: Character['stats']; compact?: boolean } = $props();
</script>

<dl class={{ compact }}>
  {#each STATS as stat (stat)}
    <div>
      <dt>{STAT_NAMES[stat]}</dt>
      <dd>D{stats[stat]}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto repeat(3, minmax(2.5rem, auto));
    gap: 0.2rem;
    margin: 0.15rem 0;
  }
  div {
    display: flex;
    flex-direction: column-reverse;
    padding: 0.25rem 0;
    border-radius: 0.4rem;
    background: #7a5a2020;
    text-align: center;
  }
  dt {
    font-size: 0.76rem;
  }
  dd {
    font-size: 1.25rem;
    font-weight: 750;
    line-height: 1.15;
  }
  .compact div {
    padding: 0.05rem 0;
  }
  .compact dt {
    line-height: 1.1;
  }
  .compact dd {
    font-size: 1rem;
  }
</style>
