<script lang="ts">
  import { TABLE_KEYS } from '../../../features/battle-table/table-keys';
  import { EDITOR_KEYS } from '../terrain/editor-keys';
  import Dialog from '../../../ui/Dialog.svelte';
  import { ACTIONS, COMMAND_KEY, MARKER_KEY, RULING_KEY, SCENARIO_KEYS } from '../action-menu';

  const { editingTerrain, onclose }: { editingTerrain: boolean; onclose: () => void } = $props();
  let showsEditor = $derived(editingTerrain);

  const GROUPS = {
    'Any time': [
      { keys: 'Space', does: 'Next card' },
      { keys: 'Ctrl Z', does: 'Undo' },
      { keys: 'Ctrl Y', does: 'Redo' },
      { keys: 'K', does: 'Special cards' },
      { keys: MARKER_KEY.replace('+', ' '), does: 'Leave a marker' },
      { keys: RULING_KEY.replace('+', ' '), does: 'Adjust a test' },
      { keys: 'D', does: 'The deck' },
      { keys: 'Z', does: 'Scenario and score' },
      { keys: 'Shift P', does: 'Players and allies' },
      { keys: 'Shift O', does: 'The computer' },
      { keys: 'Shift Space', does: 'Pause it' },
      { keys: 'Shift H', does: 'Hint' },
      { keys: '.', does: 'Everything else' },
      { keys: ',', does: 'Options' },
      { keys: 'F1', does: 'How to play' },
      { keys: '/', does: 'Look up a rule' },
      { keys: 'Tab', does: 'The next button; Enter presses it' },
      { keys: '?', does: 'These keys' },
    ],
    Actions: [
      ...Object.values(ACTIONS).map(({ key, name }) => ({ keys: key, does: name })),
      { keys: SCENARIO_KEYS['pick-up'].replace('+', ' '), does: 'Pick up loot' },
      { keys: SCENARIO_KEYS['get-away'].replace('+', ' '), does: 'Get away' },
      { keys: COMMAND_KEY, does: 'Command; again for the next friend' },
    ],
    'In a prompt': [
      { keys: 'Enter', does: 'Roll, or confirm' },
      { keys: 'I', does: 'Type my dice; Backspace takes one back' },
      { keys: 'F2–F6', does: 'Real dice: miss, dodged, wounded, shocked, killed' },
      { keys: 'F7–F10', does: 'The last four, for the attacker' },
      { keys: 'P', does: 'Then how many dice passed' },
      { keys: 'S C X', does: 'Again: the next target' },
      { keys: 'W', does: 'The next weapon' },
      { keys: 'Shift W', does: 'The defender’s weapon' },
      { keys: '1–4', does: 'Cover' },
      { keys: '5–7', does: 'Range' },
      { keys: 'T', does: 'Type the tape’s reading' },
      { keys: '1–9', does: 'A listed choice' },
      { keys: 'Arrows', does: 'Aim by an inch or a cm; Shift for tenths' },
      { keys: 'A', does: 'Allow anyway' },
      { keys: 'Esc', does: 'Cancel' },
    ],
    'The table': TABLE_KEYS,
  };
</script>

<Dialog title={showsEditor ? 'Keys in the terrain editor' : 'Keys'} widthRem={68} {onclose}>
  <div class="groups">
    {#each Object.entries(showsEditor ? EDITOR_KEYS : GROUPS) as [title, bindings] (title)}
      <section>
        <h3 class="eyebrow">{title}</h3>
        <dl>
          {#each bindings as { keys, does } (does)}
            <dt><kbd>{keys}</kbd></dt>
            <dd>{does}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  {#snippet footer()}
    <button onclick={() => (showsEditor = !showsEditor)}>
      {showsEditor ? 'The battle’s keys' : 'The terrain editor’s keys'}
    </button>
  {/snippet}
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template-columns: 3fr 4fr 4fr 5fr;
    gap: 1.4rem;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.6rem;
    margin-top: 0.5rem;
  }
  dt {
    text-align: right;
    white-space: nowrap;
  }
</style>
