<script lang="ts">
  import EmptyNote from './EmptyNote.svelte';
</script>

<EmptyNote title="No warbands yet">
  Build one on the Warbands screen, or fight a quick gunfight and keep a posse in its aftermath.
</EmptyNote>
