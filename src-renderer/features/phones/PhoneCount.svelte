<script lang="ts">
  import { phones } from './phones.svelte';

  const taken = $derived(phones.seats.filter(({ phone }) => phone !== 'none').length);
  const here = $derived(phones.seats.filter(({ phone }) => phone === 'here').length);
</script>

<strong class={{ trouble: phones.trouble, away: here < taken }}>
  {#if phones.trouble}⚠{:else if here < taken}{here}/{taken}{:else}{here}{/if}
</strong>

<style>
  strong {
    color: var(--good);
  }
  .away {
    color: var(--accent-text);
  }
  .trouble {
    color: var(--bad);
  }
</style>
