<script lang="ts">
  import type { DisplaySettings } from '../../../src-core/formats/display-settings';
  import { skedaddle } from '../../../src-core/games/skedaddle/game';
  import { app } from '../../services/app-state.svelte';
  import { openTimeline } from '../../services/open-timeline';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Calibration from './Calibration.svelte';
  import { displayLink as link } from './display-link.svelte';
  import PanMap from './PanMap.svelte';
  import { acrossDiagonal, screenName } from './real-size';

  const { onclose }: { onclose: () => void } = $props();

  const FIRST_GUESS_INCHES = 43;
  const SCALES = [
    { value: 'fit', name: 'Whole table' },
    { value: 'real', name: 'Real size' },
  ] as const;

  const { settings, screen, density, trialDensity, realView } = $derived(link);
  const battle = $derived(openTimeline(skedaddle)?.state);

  let isPlaced = $state<boolean | undefined>(window.desktop ? undefined : false);
  void window.desktop?.canPlaceDisplay().then((can) => (isPlaced = can));

  function calibrate(): void {
    if (screen) link.trialDensity = density ?? acrossDiagonal(screen.resolution, FIRST_GUESS_INCHES);
  }

  function chooseScale(scale: DisplaySettings['scale']): void {
    if (scale === 'real' && density === null) calibrate();
    else link.change({ scale });
  }

  $effect(() => () => (link.trialDensity = null));
</script>

{#snippet followSwitch(label: string)}
  <label class="check">
    <input
      type="checkbox"
      checked={settings.followsAction}
      onchange={({ currentTarget }) => link.change({ followsAction: currentTarget.checked })}
    />
    {label}
  </label>
{/snippet}

<Dialog title="Table display" {onclose}>
  {#if app.current && !battle}
    <p>The display shows battles only. Saloon games stay on this screen.</p>
  {/if}
  {#if !link.isOpen}
    <p>
      A second window for a TV or projector, with the active card, the last roll and the map. It has no
      controls, and never shows a hand or the order of the deck.
    </p>
    {#if isPlaced}<p class="soft">Extend your desktop to the other screen, and the display fills it.</p>{/if}
  {:else if !screen}
    <p class="soft" role="status">Opening the display…</p>
  {:else if trialDensity !== null}
    <Calibration {screen} density={trialDensity} onchange={(tried) => (link.trialDensity = tried)} />
  {:else}
    <div class="row">
      <Segmented
        label="Scale"
        options={SCALES}
        value={density ? settings.scale : 'fit'}
        onchange={chooseScale}
      />
      <span class="grow"></span>
      <button onclick={calibrate}>Calibrate…</button>
    </div>
    <p class="soft" role="status">
      This {screenName(screen.resolution)} screen is
      {density
        ? `calibrated as ${acrossDiagonal(screen.resolution, density).toFixed(1)}″ from corner to corner.`
        : 'not calibrated yet.'}
    </p>
    <label class="check">
      <input
        type="checkbox"
        checked={settings.showsCard}
        onchange={({ currentTarget }) => link.change({ showsCard: currentTarget.checked })}
      />
      Show the card and the last roll beside the map
    </label>
    {#if realView && battle?.mapped}
      {#if realView.widthInches < battle.table.widthInches || realView.heightInches < battle.table.heightInches}
        {@render followSwitch('Move the view to whoever is acting')}
        <PanMap {battle} view={realView} onpan={(centre) => link.change({ centre })} />
      {:else}
        <p class="soft">The whole table fits at real size.</p>
      {/if}
    {:else if battle?.mapped}
      {@render followSwitch('Close in on whoever is acting')}
    {/if}
  {/if}
  {#if isPlaced === false && trialDensity === null}
    <p class="soft">Drag the display to the other screen, and double-click it to fill that screen.</p>
  {/if}
  {#snippet footer()}
    {#if !link.isOpen}
      <button
        class="primary"
        onclick={() => app.reporting('The display could not be opened', () => link.open())}
      >
        Open the display
      </button>
    {:else if trialDensity !== null}
      <button onclick={() => (link.trialDensity = null)}>Cancel</button>
      <button class="primary" onclick={() => link.keepCalibration()}>It matches</button>
    {:else}
      <button onclick={() => link.close()}>Close the display</button>
      <button class="primary" onclick={onclose} {@attach (button) => button.focus()}>Done</button>
    {/if}
  {/snippet}
</Dialog>
