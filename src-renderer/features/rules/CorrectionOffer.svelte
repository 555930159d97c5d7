<script lang="ts" module>
  /** Outlives the screen, so that the battle stops asking until the campaign's rules change again. */
  let declined = $state.raw<{ session: object; rules?: object }>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { skedaddle } from '../../../src-core/games/skedaddle/game';
  import { battleChanges } from '../../../src-core/rulebook/battle-changes';
  import { counted } from '../../../src-core/words';
  import { app } from '../../services/app-state.svelte';
  import { navigation } from '../../services/navigation.svelte';
  import { sessionOf } from '../../services/open-game';

  /** Unless it is `standing`, the offer goes away once it is declined. */
  const { standing = false }: { standing?: boolean } = $props();

  let isOpen = $state(false);

  // The test table shows the battle screen too, and must not reach the real battle.
  const session = $derived(navigation.screen === 'trial' ? null : sessionOf(skedaddle, app.current?.session));
  const campaign = $derived(app.campaign?.session.state);
  const rulesInPlay = $derived(session?.state.result ? undefined : session?.state.rules);
  // An ordinary step leaves the battle's rules the same object, and so costs no comparison.
  const offer = $derived(
    session && campaign && rulesInPlay && untrack(() => battleChanges(session.timeline, campaign)),
  );
  const isDeclined = $derived(declined?.session === session && declined.rules === campaign?.rules);
</script>

{#if session && offer && (standing || !isDeclined)}
  <button
    title="The campaign’s rules differ from those of {session.state.title}"
    onclick={() => {
      session.dismissRefusal();
      isOpen = true;
    }}
  >
    Apply {counted(offer.changes.length, 'rule change')} to the battle…
  </button>
  {#if isOpen}
    {#await import('./CorrectionDialog.svelte') then { default: CorrectionDialog }}
      <CorrectionDialog
        {session}
        {offer}
        ondecline={() => {
          isOpen = false;
          declined = { session, rules: campaign?.rules };
        }}
        onclose={() => (isOpen = false)}
      />
    {/await}
  {/if}
{/if}

<style>
  button {
    flex: none;
    padding-inline: 0.5rem;
    font-size: 0.92rem;
    border-color: var(--accent-text);
    background: var(--accent-wash);
  }
</style>
