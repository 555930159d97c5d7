<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { PhoneClient } from '../../../src-core/phones/phone-client';
  import Doorstep from './Doorstep.svelte';
  import RefusalNote from './RefusalNote.svelte';

  const { phone, wasFreed }: { phone: PhoneClient; wasFreed: boolean } = $props();
</script>

<Doorstep heading="Pick your seat">
  <p class="soft">{phone.title}</p>
  {#if wasFreed}<p class="panel">The laptop has freed your seat, or has opened another battle.</p>{/if}
  <RefusalNote {phone} />
  <ul class="stack" aria-label="Seats">
    {#each phone.seats as { id, name, isTaken } (id)}
      <li>
        <button disabled={isTaken} onclick={() => phone.take(id)}>
          <span class="grow">{name}</span>
          {#if isTaken}<small>taken</small>{:else}<ChevronRight />{/if}
        </button>
      </li>
    {/each}
  </ul>
  {#if phone.seats.some(({ isTaken }) => isTaken)}
    <p class="soft">If yours is taken, the laptop can free it.</p>
  {/if}
</Doorstep>

<style>
  ul {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  button {
    width: 100%;
    min-height: 3.4rem;
    padding-inline: 1rem;
    font-size: 1.2rem;
    text-align: left;
  }
</style>
