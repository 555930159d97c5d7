<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Point } from '../../../src-core/geometry/point';
  import { baseOf, findPiece, isOnTable } from '../../../src-core/games/skedaddle/state/pieces';
  import type { TableEditor } from '../battle-table/table-view';
  import type { BattleControls } from '../battle/battle-controls.svelte';
  import { cameraFeed } from './camera-feed.svelte';
  import { CameraRig } from './camera-rig.svelte';
  import { cameraSwitch } from './camera-switch.svelte';
  import CameraDialog from './CameraDialog.svelte';
  import CameraSign from './CameraSign.svelte';
  import { RollCall } from './roll-call.svelte';
  import RollCallBar from './RollCallBar.svelte';
  import SightingNotices from './SightingNotices.svelte';

  /** Its parts go in the battle screen's `ground` and `prompt` areas. */
  const { controls, oneditor }: { controls: BattleControls; oneditor: (editor?: TableEditor) => void } =
    $props();

  const { session, battle } = $derived(controls);
  const rig = new CameraRig(() => battle.table);
  let roll = $state.raw<RollCall>();
  const tableSize = $derived(`${battle.table.widthInches} by ${battle.table.heightInches}`);

  /** A click on the live picture, away from any token. */
  export function pointOut(spot: Point): void {
    if (cameraFeed.following || !rig.isShowing || session.pending) return;
    const id = controls.selectedId ?? controls.actor?.id;
    const piece = id === undefined ? undefined : findPiece(battle, id);
    const meant = piece && isOnTable(piece) ? piece.model.id : undefined;
    rig.pointOut(spot, meant ? { id: meant, baseInches: baseOf(battle, meant).widthInches } : undefined);
  }

  function callRoll(): void {
    cameraSwitch.isSettingUp = false;
    controls.cancel();
    if (!rig.settings.showsPicture) rig.setShowsPicture(true);
    roll = new RollCall(session, (spot, baseInches) => rig.baseUnder(spot, baseInches));
  }

  function closeDialog(): void {
    cameraSwitch.isSettingUp = false;
    if (!rig.settings.calibration) cameraSwitch.turnOff();
  }

  onMount(() => {
    const plugged = (): void => void (cameraFeed.status === 'failed' && rig.open());
    navigator.mediaDevices.addEventListener('devicechange', plugged);
    void rig.start();
    return () => {
      navigator.mediaDevices.removeEventListener('devicechange', plugged);
      cameraSwitch.isSettingUp = false;
      rig.stop();
    };
  });

  $effect(() => rig.know(cameraFeed.table));
  $effect(() => {
    if (tableSize) untrack(() => rig.watch());
  });
  $effect(() => {
    if (controls.editingTerrain || cameraFeed.status === 'failed' || rig.isLost) roll = undefined;
    rig.isResting = roll !== undefined || controls.editingTerrain;
  });
  $effect(() => {
    oneditor(roll);
    return () => oneditor();
  });
</script>

<SightingNotices {controls} />
{#if !roll && !controls.editingTerrain}
  <CameraSign {rig} onsetup={() => (cameraSwitch.isSettingUp = true)} onplace={callRoll} />
{/if}
{#if roll && !session.refusal && !session.pending}
  <div class="roll"><RollCallBar {roll} ondone={() => (roll = undefined)} /></div>
{/if}
{#if cameraSwitch.isSettingUp}
  <CameraDialog {session} {rig} onclose={closeDialog} onplace={callRoll} />
{/if}

<style>
  .roll {
    grid-area: prompt;
    z-index: 1;
    min-width: 0;
    border-top: 2px solid var(--accent);
    background: var(--panel);
  }
</style>
