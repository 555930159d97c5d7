<script lang="ts">
  import { EXPIRY_WORDS } from '../../../../src-core/games/skedaddle/events/status-marker-events';
  import type { Figure } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { type Expiry, statusMarkersOn } from '../../../../src-core/games/skedaddle/state/status-marker';
  import { MAX_NAME_LENGTH } from '../../../../src-core/reading/names';
  import {
    EXPIRY_OPTIONS,
    rememberMarkerName,
    usedMarkerNames,
  } from '../../../features/battle/status-marker-choices';
  import RemovableTag from '../../../ui/RemovableTag.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import type { SessionProps } from './dialog-props';

  const { session, figure }: SessionProps & { figure: Figure } = $props();

  let name = $state('');
  let until = $state<Expiry>('removed');

  function add(event: Event): void {
    event.preventDefault();
    const marker = { name: name.trim(), until, on: { figureId: figure.id } };
    if (marker.name === '') return;
    session.run({ type: 'leave-status-marker', marker }, { ondone: () => (name = '') });
    rememberMarkerName(marker.name);
  }
</script>

<form class="row wrap" aria-label="Markers" onsubmit={add}>
  <!-- Esc keeps what was typed, as it does in the sheet's other fields. -->
  <input
    aria-label="Marker"
    placeholder="Your own condition: Lassoed"
    list="sheet-marker-names"
    maxlength={MAX_NAME_LENGTH}
    bind:value={name}
    onkeydown={({ key, currentTarget }) => key === 'Escape' && currentTarget.form?.requestSubmit()}
  />
  <datalist id="sheet-marker-names">
    {#each usedMarkerNames(session.state) as used (used)}<option value={used}></option>{/each}
  </datalist>
  <SelectField
    label="How long"
    hideLabel
    options={EXPIRY_OPTIONS}
    value={until}
    onpick={(picked) => (until = picked)}
  />
  <button disabled={name.trim() === ''}>Mark</button>
  {#each statusMarkersOn(session.state, figure) as marker (marker.id)}
    <span title={EXPIRY_WORDS[marker.until]}>
      <RemovableTag
        name={marker.name}
        owner={figure.name}
        onremove={() => session.run({ type: 'remove-status-marker', markerId: marker.id })}
      />
    </span>
  {/each}
</form>

<style>
  input {
    width: 15rem;
  }
  button {
    padding-block: 0.35rem;
  }
</style>
