<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import type { PhoneClient } from '../../../src-core/phones/phone-client';
  import { shrinkPhoto } from './shrink-photo';

  const { phone }: { phone: PhoneClient } = $props();

  let picker: HTMLInputElement;
  let sentShare = $state<number | null>(null);
  let outcome = $state('');

  async function send(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    [sentShare, outcome] = [0, ''];
    const bytes = await shrinkPhoto(file).catch(() => null);
    if (picker) picker.value = '';
    if (!bytes) outcome = 'That could not be read as a photo. Take another.';
    else if (await phone.sendPhoto(bytes, (share) => (sentShare = share)))
      outcome = 'The photo is on the laptop.';
    else outcome = 'The photo did not arrive. Take it again.';
    sentShare = null;
  }
</script>

<p class="soft">Get all four corners in. The laptop straightens it and lays it under the map.</p>
<button class="primary" disabled={sentShare !== null} onclick={() => picker.click()}>
  <Camera />
  {sentShare === null ? 'Take a photo of the table' : `Sending… ${Math.round(100 * sentShare)}%`}
</button>
<input type="file" hidden accept="image/*" capture="environment" bind:this={picker} onchange={send} />
<p role="status" aria-label="Photo">{outcome}</p>
