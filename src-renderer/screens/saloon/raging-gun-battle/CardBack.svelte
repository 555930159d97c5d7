<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
</script>

<span aria-hidden="true"><Crosshair /></span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.5em;
    height: 3.5em;
    border: 0.12em solid var(--parchment-shade);
    border-radius: 0.25em;
    background: repeating-conic-gradient(var(--side-red) 0 10deg, var(--ink-red) 0 20deg);
    box-shadow: 0 0.1rem 0.3rem var(--shadow);
    color: var(--parchment);
  }
</style>
