<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import Image from '@lucide/svelte/icons/image';
  import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
  import { cameraFeed, type CameraStatus } from './camera-feed.svelte';
  import type { CameraRig } from './camera-rig.svelte';
  import SignFrame from './SignFrame.svelte';

  const { rig, onsetup, onplace }: { rig: CameraRig; onsetup: () => void; onplace: () => void } = $props();

  const SIGNS: Record<CameraStatus, { word: string; tone: 'good' | 'idle' | 'bad' }> = {
    off: { word: 'Starting', tone: 'idle' },
    starting: { word: 'Starting', tone: 'idle' },
    watching: { word: 'Watching', tone: 'good' },
    waiting: { word: 'Waiting', tone: 'idle' },
    lost: { word: 'Camera lost', tone: 'bad' },
    failed: { word: 'No camera', tone: 'bad' },
  };

  const { status, following } = $derived(cameraFeed);
  const isWorking = $derived(SIGNS[status].tone !== 'bad');
  const { showsPicture } = $derived(rig.settings);
</script>

{#snippet control(Icon: typeof Image, name: string, hint: string, onclick: () => void, pressed?: boolean)}
  <button class="quiet" aria-label={name} title="{name}: {hint}" aria-pressed={pressed} {onclick}>
    <Icon />
  </button>
{/snippet}

<SignFrame
  {...isWorking && !following ? { word: 'By hand', tone: 'idle' } : SIGNS[status]}
  reason={isWorking ? '' : `${rig.problem} Meanwhile, drag the tokens as usual.`}
>
  {#if status === 'failed'}
    <button onclick={() => rig.open()}>Try again</button>
  {:else if status === 'lost'}
    <button onclick={onsetup}>Set the corners</button>
  {:else}
    {@render control(
      Footprints,
      'Follow the miniatures',
      'when this is off, click a miniature to bring its token',
      () => rig.setFollowing(!following),
      following,
    )}
    {@render control(
      Image,
      'Live picture',
      'show it under the tokens',
      () => rig.setShowsPicture(!showsPicture),
      showsPicture,
    )}
    {@render control(MousePointerClick, 'Click each miniature', 'put every token right', onplace)}
  {/if}
</SignFrame>
