<script lang="ts">
  import type { NetworkKind } from '../../../src-core/host/phone-relay';
  import SelectField from '../../ui/SelectField.svelte';
  import { phones } from './phones.svelte';

  const PATIENCE_MS = 30_000;
  const KINDS: Record<NetworkKind, string> = {
    wifi: 'wifi',
    network: 'network',
    virtual: 'virtual adapter',
    vpn: 'VPN',
    unconnected: 'not connected',
    loopback: 'this computer only',
  };

  const { addresses, invitation } = $derived(phones);
  const kind = $derived(addresses.find(({ address }) => address === invitation?.address)?.kind);

  let isOpen = $state(false);
  $effect(() => {
    if (phones.hasGuests) return;
    const timer = setTimeout(() => (isOpen = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });
</script>

<SelectField
  label="Address"
  options={addresses.map(({ address, adapter, kind }) => [
    address,
    `${address} · ${KINDS[kind]} (${adapter})`,
  ])}
  value={invitation?.address}
  onpick={(address) => phones.pickAddress(address)}
/>
{#if kind && kind !== 'wifi' && kind !== 'network'}
  <p class="warning">Phones are unlikely to reach this address. Join their wifi, then pick it here.</p>
{/if}
<details bind:open={isOpen}>
  <summary>Nobody can connect?</summary>
  <ol>
    <li>
      <strong>The same network.</strong> Put the phones on this computer’s wifi, even if it has no internet. Turn
      off mobile data and any VPN, or try another address above.
    </li>
    <li>
      <strong>The firewall.</strong> Let Sidewinder{window.desktop ? '' : ' (Node.js)'} accept connections{invitation?.port
        ? ` on port ${invitation.port}`
        : ''}. Windows blocks them on a network marked Public.
    </li>
    <li>
      <strong>Client isolation.</strong> Guest wifi often keeps devices apart. Turn on one phone’s hotspot, and
      have this computer and the other phones join it.
    </li>
  </ol>
</details>

<style>
  .warning {
    color: var(--accent-text);
  }
  summary {
    cursor: pointer;
  }
  ol {
    display: grid;
    gap: 0.3rem;
    margin-top: 0.3rem;
    padding-left: 1.2rem;
    font-size: 0.92rem;
    list-style: decimal;
  }
</style>
