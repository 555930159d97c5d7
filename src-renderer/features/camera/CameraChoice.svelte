<script lang="ts">
  import SelectField from '../../ui/SelectField.svelte';
  import { cameraFeed } from './camera-feed.svelte';
  import type { CameraRig } from './camera-rig.svelte';
  import { type Device, listDevices } from './capture';

  const { rig }: { rig: CameraRig } = $props();

  let devices = $state.raw<Device[]>([]);
  const { capture } = $derived(rig);
  const hasFailed = $derived(cameraFeed.status === 'failed');

  async function list(): Promise<void> {
    devices = await listDevices();
  }

  $effect(() => {
    // Cameras have no names until one has been granted.
    if (capture || hasFailed) void list();
    navigator.mediaDevices.addEventListener('devicechange', list);
    return () => navigator.mediaDevices.removeEventListener('devicechange', list);
  });
</script>

<div class="view">
  {#if capture}
    <video
      autoplay
      muted
      aria-label="What the camera sees"
      {@attach (video) => void (video.srcObject = capture.stream)}
    ></video>
  {:else if hasFailed}
    <div class="stack">
      <p role="alert">⚠ {rig.problem}</p>
      <button onclick={() => rig.open()}>Try again</button>
    </div>
  {:else}
    <p class="soft">Starting the camera…</p>
  {/if}
</div>
<div class="side stack">
  {#if devices.length > 0}
    <SelectField
      label="Camera"
      options={devices.map((device, index) => [device, device.label || `Camera ${index + 1}`] as const)}
      value={devices.find(({ id }) => id === capture?.device.id)}
      onpick={(device) => rig.open(device)}
    />
  {/if}
  <p>Point a webcam at the table, and each token follows its miniature.</p>
  <ul>
    <li>Mount it high, where nobody will knock it. Straight above is best.</li>
    <li>Let the table fill the picture, with all four corners in view.</li>
    <li>Take your hands out of the picture before you go on.</li>
  </ul>
  <p class="soft">
    The picture never leaves this computer. Nothing is recorded, unless you take it as the table’s picture.
  </p>
</div>

<style>
  .view {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: var(--radius);
    background: var(--ground-deep);
  }
  .view .stack {
    justify-items: center;
    max-width: 26rem;
    text-align: center;
  }
  video {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .side {
    align-content: start;
  }
  ul {
    display: grid;
    gap: 0.4rem;
    padding-left: 1.2rem;
    list-style: disc;
  }
</style>
