<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import { backdropRequest } from './backdrop-request.svelte';
</script>

<button
  title="Lay, retake or remove a photo of the real table, or a map picture"
  onclick={() => (backdropRequest.open = {})}
>
  <Camera /> Photo or map…
</button>
