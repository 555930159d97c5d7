<script lang="ts">
  import { counted } from '../../../src-core/words';
  import { contentsOf, type VttMap } from '../../../src-core/formats/universal-vtt';
  import { withWindowsAsDoors } from '../../../src-core/formats/universal-vtt-openings';
  import {
    tableFromVtt,
    USUAL_CELL_INCHES,
    type VttTable,
  } from '../../../src-core/formats/universal-vtt-table';
  import { LONGEST_BACKDROP_PIXELS } from '../../../src-core/pictures/calibration';
  import { loadingEdit } from '../../../src-core/games/skedaddle/scenario/layout-edits';
  import { isStanding } from '../../../src-core/games/skedaddle/state/pieces';
  import type { BattleSession } from '../battle/battle-controls.svelte';
  import { addPicture } from '../../services/pictures';
  import Choice from '../../ui/Choice.svelte';
  import LengthField from '../../ui/LengthField.svelte';
  import { chosenUnits, showLimit } from '../../ui/units.svelte';
  import MapPreview from './MapPreview.svelte';

  const { session, read, onclose }: { session: BattleSession; read: VttMap; onclose: () => void } = $props();

  const SEE_THROUGH = [
    ['window', 'Windows'],
    ['door', 'Open doors'],
  ] as const;

  let cellInches = $state(USUAL_CELL_INCHES);
  let keepsSize = $state(false);
  let wantsPicture = $state(true);
  let seeThrough = $state<'window' | 'door'>('window');
  let isImporting = $state(false);
  let failure = $state<string | null>(null);

  const { table, figures, mapped } = $derived(session.state);
  const picture = $derived(read.picture && new Blob([read.picture.bytes]));
  const map = $derived(
    seeThrough === 'door' ? { ...read, openings: withWindowsAsDoors(read.openings) } : read,
  );
  const scaled = $derived.by((): VttTable | Error => {
    try {
      return tableFromVtt(wantsPicture ? map : { ...map, picture: null }, cellInches, chosenUnits());
    } catch (error) {
      return error as Error;
    }
  });
  const made = $derived(scaled instanceof Error ? null : scaled);
  const problem = $derived(scaled instanceof Error ? scaled.message : failure);
  const isSmaller = $derived(
    made !== null && (made.widthInches < table.widthInches || made.heightInches < table.heightInches),
  );
  const size = $derived({
    widthInches: Math.max(made?.widthInches ?? 0, keepsSize ? table.widthInches : 0),
    heightInches: Math.max(made?.heightInches ?? 0, keepsSize ? table.heightInches : 0),
  });
  const strays = $derived(
    figures
      .filter(isStanding)
      .filter(({ position: { x, y } }) => x > size.widthInches || y > size.heightInches),
  );

  async function importMap({ widthInches, heightInches, terrain }: VttTable): Promise<void> {
    isImporting = true;
    try {
      const name = picture && wantsPicture ? await addPicture(picture, LONGEST_BACKDROP_PIXELS) : null;
      // The dialog may have been closed while the picture was being stored.
      if (!isImporting) return;
      const backdrop = name === null ? null : { picture: name, widthInches, heightInches };
      const edit = loadingEdit(table, { ...size, name: map.fileName, terrain, backdrop });
      session.run({ type: 'edit-table', ...edit, label: `Import ${map.fileName}` });
      onclose();
    } catch (error) {
      failure = (error as Error).message;
      isImporting = false;
    }
  }

  $effect(() => () => (isImporting = false));
</script>

<form
  onsubmit={(event) => {
    event.preventDefault();
    if (made) void importMap(made);
  }}
>
  <MapPreview {map} picture={wantsPicture ? picture : null} />
  <div class="side">
    <p>{map.widthCells} by {map.heightCells} cells, with {contentsOf(map)}.</p>
    <div {@attach (field) => field.querySelector('input')?.focus()}>
      <LengthField
        label="Size of a cell"
        value={cellInches}
        min={0.01}
        max={100}
        oncommit={(inches) => (cellInches = inches)}
      />
    </div>
    {#if made}
      <p class="display size" role="status">
        {showLimit(made.widthInches)} by {showLimit(made.heightInches)}
      </p>
    {/if}
    {#if read.openings.some(({ open }) => open)}
      <Choice
        label="Openings that let light through are"
        options={SEE_THROUGH}
        value={seeThrough}
        onpick={(kind) => (seeThrough = kind)}
      />
    {/if}
    {#if picture}
      <label class="check"><input type="checkbox" bind:checked={wantsPicture} />Use the picture</label>
    {/if}
    {#if isSmaller}
      <label class="check">
        <input type="checkbox" bind:checked={keepsSize} />Keep the larger table around it
      </label>
    {/if}
    <ul class="soft notes">
      {#if figures.length > 0}<li>
          It replaces the terrain and picture, and keeps the figures. Undo takes it back.
        </li>{/if}
      {#if made && strays.length > 0}
        <li>{counted(strays.length, 'figure')} would be off the table, and will move to its edge.</li>
      {/if}
      {#if !mapped}<li>This battle is played with no map. Turn the map on in Options to use it.</li>{/if}
      {#each made?.notes ?? map.notes as note (note)}<li>{note}</li>{/each}
    </ul>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row buttons">
      <button type="button" onclick={onclose}>Cancel</button>
      <button class="primary" disabled={!made || isImporting}>{isImporting ? 'Importing…' : 'Import'}</button>
    </div>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 18rem;
    gap: 1rem;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    overflow-wrap: anywhere;
  }
  .size {
    font-size: 1.5rem;
  }
  .notes {
    display: grid;
    gap: 0.35rem;
    font-size: 0.92rem;
  }
  .problem {
    color: var(--bad);
  }
  .buttons {
    justify-content: flex-end;
    margin-top: auto;
  }
</style>
