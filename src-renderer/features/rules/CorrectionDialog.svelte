<script lang="ts">
  import { step } from '../../../src-core/engine/step';
  import type { BattleCommand } from '../../../src-core/games/skedaddle/commands';
  import { eventPhrase } from '../../../src-core/games/skedaddle/events/battle-events';
  import { skedaddle } from '../../../src-core/games/skedaddle/game';
  import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
  import type { BattleChanges } from '../../../src-core/rulebook/battle-changes';
  import { counted, listed } from '../../../src-core/words';
  import { app } from '../../services/app-state.svelte';
  import type { GameSession } from '../../services/game-session.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { showPhrase } from '../../ui/units.svelte';
  import RefusalNotice from '../play/RefusalNotice.svelte';
  import ChangeList from './ChangeList.svelte';

  interface Props {
    session: GameSession<Battle, BattleCommand>;
    offer: BattleChanges;
    ondecline: () => void;
    onclose: () => void;
  }

  const { session, offer, ondecline, onclose }: Props = $props();

  const command = $derived({ type: 'correct-rules', rules: offer.rules } as const);
  const trial = $derived(step(skedaddle, session.state, command));
  /** The first event only names what the list of changes shows. */
  const consequences = $derived(trial.outcome === 'done' ? trial.entry.events.slice(1) : []);

  function close(): void {
    session.dismissRefusal();
    onclose();
  }

  function ondone(): void {
    app.confirm(`${session.state.title} now has the campaign’s rules`);
    onclose();
  }
</script>

<Dialog title="Apply the campaign’s rules to {session.state.title}" widthRem={54} onclose={close}>
  <p>What has been played stands. It is one step of the battle, which Undo there takes back.</p>
  <div class="changes">
    <ChangeList changes={offer.changes} />
    {#if consequences.length + offer.ownSwitches.length > 0}
      <h3 class="eyebrow">On the table</h3>
      <ul aria-label="On the table">
        {#each consequences as event (event)}<li>{showPhrase(eventPhrase(event))}</li>{/each}
        {#if offer.ownSwitches.length > 0}
          <li>
            This battle keeps its own setting of {listed(offer.ownSwitches.map((name) => `“${name}”`))}.
          </li>
        {/if}
      </ul>
    {/if}
  </div>
  {#snippet footer()}
    {#if session.refusal}
      <RefusalNotice {session} />
    {:else}
      <button onclick={ondecline}>Keep this battle’s rules</button>
      <button class="primary" onclick={() => session.run(command, { ondone })}>
        Apply {counted(offer.changes.length, 'change')}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .changes {
    overflow-wrap: anywhere;
  }
  h3 {
    padding: 0.6rem 0 0.2rem;
    color: var(--accent-text);
  }
  li {
    padding: 0.25rem 0;
    border-top: 1px solid var(--raised);
  }
</style>
