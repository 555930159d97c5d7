<script lang="ts">
  import type { Deployment } from '../../../../src-core/games/skedaddle/turn/deployment';
  import { resultText } from '../../../../src-core/games/skedaddle/flow/result';
  import { switchKeys, type TableOptions } from '../../../../src-core/games/skedaddle/by-hand/table-options';
  import { alliancesOf } from '../../../../src-core/games/skedaddle/state/alliances';
  import { listed } from '../../../../src-core/words';
  import { MAX_NAME_LENGTH } from '../../../../src-core/reading/names';
  import DeploymentFields from '../../../features/battle/DeploymentFields.svelte';
  import MarkTag from '../../../ui/MarkTag.svelte';
  import PlayOptions from '../../../features/battle/PlayOptions.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import UnitsChoice from '../../../ui/UnitsChoice.svelte';
  import BattleDialog from './BattleDialog.svelte';
  import type { DialogProps } from './dialog-props';

  const { session, onclose }: DialogProps = $props();
  const battle = $derived(session.state);
  let deployment = $state.raw<Deployment>({ kind: 'edges' });
  let note = $state('');

  function setOptions(options: TableOptions): void {
    session.run({ type: 'set-options', options });
  }

  function addNote(event: SubmitEvent): void {
    event.preventDefault();
    session.run({ type: 'note', text: note }, { ondone: () => (note = '') });
  }

  function callResult(winnerSideId: string | null): void {
    session.run({ type: 'call-result', winnerSideId }, { ondone: onclose });
  }
</script>

<BattleDialog {session} {onclose} title="Options" widthRem={60}>
  <div class="sources">
    <PlayOptions
      dice={battle.chance.dice}
      realDeck={battle.realDeck}
      mapped={battle.mapped}
      onchange={setOptions}
    />
    <UnitsChoice />
  </div>
  <div class="columns">
    <div class="stack">
      <TextField
        label="Battle title"
        value={battle.title}
        maxLength={MAX_NAME_LENGTH}
        oncommit={(title) => setOptions({ title })}
      />
      <h3 class="eyebrow">Rule switches</h3>
      {#each switchKeys(battle.rules.settings) as key (key)}
        {const setting = $derived(battle.rules.settings[key])}
        <div>
          <label class="check">
            <input
              type="checkbox"
              bind:checked={() => setting.value, (on) => session.run({ type: 'set-switch', key, on })}
            />
            <strong>{setting.name}</strong>
            <MarkTag mark={setting.mark} />
          </label>
          <p class="soft explanation">{setting.text}</p>
        </div>
      {/each}
      <p class="soft truncate">Seed: <strong>{battle.chance.seed}</strong></p>
    </div>
    <div class="stack">
      <form class="row note" onsubmit={addNote}>
        <label class="field grow">
          <span>A note for the log</span><input bind:value={note} maxlength={1000} />
        </label>
        <button>Add note</button>
      </form>
      {#if battle.turn === 0}
        <DeploymentFields sides={battle.sides} bind:deployment />
        <button onclick={() => session.run({ type: 'deploy', deployment }, { ondone: onclose })}>
          Deploy
        </button>
      {/if}
      <h3 class="eyebrow">{resultText(battle) ?? 'Call the result'}</h3>
      <div class="row wrap">
        {#each alliancesOf(battle.sides) as allies (allies[0]?.id)}
          <button
            style:max-width="min(100%, {13 * allies.length}rem)"
            onclick={() => callResult(allies[0]?.id ?? null)}
          >
            <span class="truncate">Won by {listed(allies.map(({ name }) => name))}</span>
          </button>
        {/each}
        <button onclick={() => callResult(null)}>A draw</button>
        {#if battle.result}
          <button class="primary" onclick={() => session.run({ type: 'play-on' }, { ondone: onclose })}>
            Play on
          </button>
        {/if}
      </div>
    </div>
  </div>
</BattleDialog>

<style>
  .sources,
  .columns {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 1.6rem;
  }
  .sources {
    padding-bottom: 0.9rem;
    border-bottom: 1px solid var(--line);
  }
  .explanation {
    padding-left: 1.55rem;
    font-size: 0.9rem;
  }
  .note {
    align-items: end;
  }
</style>
