<script lang="ts">
  import type { BattleSession } from '../battle/battle-controls.svelte';
  import WaitingBar from '../session/WaitingBar.svelte';
  import TableButtons from './TableButtons.svelte';

  const { session, ondone }: { session: BattleSession; ondone: () => void } = $props();
</script>

<aside aria-label="Terrain">
  <TableButtons {session} />
  <button class="primary" onclick={ondone}>Done</button>
</aside>
<WaitingBar {session} />

<style>
  aside {
    grid-area: left;
    display: flex;
    flex-direction: column;
    gap: 0.55rem;
    padding: 0.7rem 0.8rem;
  }
</style>
