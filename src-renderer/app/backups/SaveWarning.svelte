<script lang="ts">
  import { app } from '../../services/app-state.svelte';
  import { saveUnsavedCopies } from './unsaved-copies';

  const { message }: { message: string } = $props();
</script>

<div class="row" role="alert">
  <p class="grow">
    <strong>Your latest steps are not saved.</strong> Play on: Sidewinder keeps trying. {message}
  </p>
  <button onclick={() => app.sessions.forEach((session) => void session.saveNow())}>Try now</button>
  <button onclick={saveUnsavedCopies}>Save a copy elsewhere</button>
</div>

<style>
  div {
    padding: 0.3rem 1rem;
    border-bottom: 1px solid var(--bad);
    background: var(--bad-wash);
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
  }
</style>
