<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { PhoneClient } from '../../../src-core/phones/phone-client';
  import { showPhrase } from '../../ui/units.svelte';

  const { phone }: { phone: PhoneClient } = $props();

  const refusal = $derived(phone.refusal);
</script>

{#if refusal}
  <div class="row" role="alert">
    <p class="grow">{showPhrase(refusal.phrase ?? refusal.reason)}</p>
    {#if refusal.waivable}<button onclick={() => phone.allowAnyway()}>Allow anyway</button>{/if}
    <button class="quiet" aria-label="Dismiss" onclick={() => phone.dismissRefusal()}><X /></button>
  </div>
{/if}

<style>
  div {
    flex: none;
    padding: 0.3rem 0.2rem 0.3rem 0.8rem;
    border-left: 0.3rem solid var(--bad);
    background: var(--bad-wash);
  }
  .quiet {
    min-width: 2.75rem;
    color: var(--text);
  }
</style>
