<script lang="ts">
  import type { PhoneClient } from '../../../src-core/phones/phone-client';
  import Choice from '../../ui/Choice.svelte';
  import { chooseTheme, chosenTheme } from '../../ui/theme.svelte';
  import UnitsChoice from '../../ui/UnitsChoice.svelte';
  import { canBuzz, keepsStill } from './buzz';
  import PhotoButton from './PhotoButton.svelte';

  const { phone, onleave }: { phone: PhoneClient; onleave: () => void } = $props();

  const THEMES = [
    ['dark', 'Dark'],
    ['light', 'Light'],
    ['system', 'System'],
  ] as const;
</script>

<h2 class="eyebrow">Photo</h2>
<PhotoButton {phone} />
<h2 class="eyebrow">On this phone</h2>
<div class="panel stack settings">
  <Choice label="Theme" options={THEMES} value={chosenTheme()} onpick={chooseTheme} />
  <UnitsChoice />
  {#if canBuzz}
    <label class="row">
      <span class="grow">Buzz on my turn</span>
      <input type="checkbox" bind:checked={() => !keepsStill.on, (buzzes) => (keepsStill.on = !buzzes)} />
    </label>
  {/if}
</div>
<button onclick={onleave}>Give up this seat</button>

<style>
  .settings {
    padding: 0.7rem 0.8rem;
  }
  label {
    min-height: 2.75rem;
  }
  input[type='checkbox'] {
    width: 1.5rem;
    height: 1.5rem;
  }
</style>
