<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AnySession } from '../../services/game-session.svelte';
  import RefusalNotice from './RefusalNotice.svelte';

  interface Props {
    session: AnySession;
    label: string;
    showsRefusal: boolean;
    children: Snippet;
    waysOut: Snippet;
  }

  const { session, label, showsRefusal, children, waysOut }: Props = $props();
</script>

<section class="pending-step" aria-label={label}>
  {#if session.refusal && showsRefusal}<div class="panel refusal"><RefusalNotice {session} /></div>{/if}
  {@render children()}
  <div class="ways-out">{@render waysOut()}</div>
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.9rem;
    min-width: 0;
    height: 100%;
  }
  .refusal {
    position: absolute;
    inset: auto 0 calc(100% + 1rem);
    z-index: 1;
    padding: 0.5rem 0.8rem;
    border: 2px solid var(--accent);
  }
  .ways-out {
    display: grid;
    flex: none;
    gap: 0.4rem;
  }
  .ways-out :global(button) {
    justify-content: space-between;
  }
</style>
