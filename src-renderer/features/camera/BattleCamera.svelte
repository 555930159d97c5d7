<script lang="ts">
  import type { Point } from '../../../src-core/geometry/point';
  import { app } from '../../services/app-state.svelte';
  import type { TableEditor } from '../battle-table/table-view';
  import type { BattleControls } from '../battle/battle-controls.svelte';
  import { cameraSwitch } from './camera-switch.svelte';
  import SignFrame from './SignFrame.svelte';

  /** The camera's place on the battle screen. Nothing more is loaded until it is turned on. */
  const { controls, oneditor }: { controls: BattleControls; oneditor: (editor?: TableEditor) => void } =
    $props();

  const ref = app.current?.ref;
  const power = $derived(ref && controls.battle.mapped ? cameraSwitch.stateFor(ref) : 'off');
  let live = $state.raw<{ pointOut(spot: Point): void }>();

  export function turnOn(setsUp: boolean): void {
    if (ref) void cameraSwitch.turnOn(ref, { setsUp });
  }

  export function pointOut(spot: Point): void {
    live?.pointOut(spot);
  }
</script>

{#if power === 'on'}
  {#await import('./LiveCamera.svelte') then { default: LiveCamera }}
    <LiveCamera {controls} {oneditor} bind:this={live} />
  {/await}
{:else if power === 'paused' && !controls.editingTerrain}
  <SignFrame word="Camera paused" tone="idle">
    <button class="primary" onclick={() => turnOn(false)}>Resume</button>
  </SignFrame>
{/if}
