<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Focus from '@lucide/svelte/icons/focus';
  import Hand from '@lucide/svelte/icons/hand';
  import Maximize from '@lucide/svelte/icons/maximize';
  import MousePointer from '@lucide/svelte/icons/mouse-pointer-2';
  import Ruler from '@lucide/svelte/icons/ruler';
  import Target from '@lucide/svelte/icons/target';
  import Webcam from '@lucide/svelte/icons/webcam';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { bindKeys } from '../../ui/keys';
  import type { ToolName } from './tool-host';
  import { repeatable } from '../../ui/stray-input';

  interface Props {
    tool: ToolName;
    allRings: boolean;
    showsSight: boolean;
    follows: boolean;
    readOnly?: boolean;
    zoomOnly?: boolean;
    onzoom: (factor: number) => void;
    onfit: () => void;
    oncamera?: () => void;
  }

  const ZOOM_STEP = Math.SQRT2;

  let {
    tool = $bindable(),
    allRings = $bindable(),
    showsSight = $bindable(),
    follows = $bindable(),
    readOnly = false,
    zoomOnly = false,
    onzoom,
    onfit,
    oncamera,
  }: Props = $props();

  const take = (name: ToolName) => (): void => void (tool = name);
  const switchRings = (): void => void (allRings = !allRings);
  const switchSight = (): void => void (showsSight = !showsSight);
  const switchFollow = (): void => void (follows = !follows);
  const zoomIn = (): void => onzoom(ZOOM_STEP);
  const zoomOut = (): void => onzoom(1 / ZOOM_STEP);
  const fit = (): void => onfit();

  $effect(() =>
    bindKeys({
      ...(!zoomOnly && {
        v: take('select'),
        l: take('ruler'),
        ...(!readOnly && {
          p: take('place'),
          g: switchRings,
          'Shift+S': switchSight,
          'Shift+F': switchFollow,
          ...(oncamera && { 'Shift+C': oncamera }),
        }),
      }),
      f: fit,
      '-': zoomOut,
      '=': zoomIn,
      '+': zoomIn,
    }),
  );
</script>

{#snippet control(Icon: typeof Hand, name: string, key: string, onclick: () => void, pressed?: boolean)}
  <!-- A click leaves the focus where it was, so that Space and Enter still belong to the game. -->
  <button
    class="quiet"
    title="{name} ({key})"
    aria-label={name}
    aria-keyshortcuts={key}
    aria-pressed={pressed}
    {onclick}
    onmousedown={(event) => event.preventDefault()}
  >
    <Icon />
    {#if !name.startsWith('Zoom')}<span>{name}</span>{/if}
  </button>
{/snippet}

<div role="toolbar" aria-label="Table tools" aria-orientation="vertical" {@attach repeatable()}>
  {#if !zoomOnly}
    {@render control(MousePointer, 'Select', 'V', take('select'), tool === 'select')}
    {#if !readOnly}{@render control(Hand, 'Place', 'P', take('place'), tool === 'place')}{/if}
    {@render control(Ruler, 'Ruler', 'L', take('ruler'), tool === 'ruler')}
    {#if !readOnly}<hr />
      {@render control(Target, 'Rings', 'G', switchRings, allRings)}
      {@render control(Eye, 'Sight', 'Shift+S', switchSight, showsSight)}{/if}
    <hr />
  {/if}
  {@render control(ZoomIn, 'Zoom in', '+', zoomIn)}
  {@render control(ZoomOut, 'Zoom out', '-', zoomOut)}
  {@render control(Maximize, 'Fit', 'F', fit)}
  {#if !zoomOnly && !readOnly}{@render control(Focus, 'Follow', 'Shift+F', switchFollow, follows)}{/if}
  {#if !zoomOnly && !readOnly && oncamera}<hr />
    {@render control(Webcam, 'Camera', 'Shift+C', oncamera)}{/if}
</div>

<style>
  div {
    position: absolute;
    top: 1.6rem;
    right: 0.2rem;
    display: grid;
    gap: 0.1rem;
    width: 2.9rem;
    padding: 0.12rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--ground);
  }

  button.quiet {
    flex-direction: column;
    gap: 0.1rem;
    min-width: 0;
    padding: 0.35rem 0;
  }

  div button.quiet[aria-pressed='true'] {
    background: var(--accent);
    color: var(--ink);
  }

  span {
    font-size: 0.72rem;
    font-weight: 600;
    line-height: 1;
  }

  hr {
    margin: 0.1rem 0.3rem;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
