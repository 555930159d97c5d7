<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { type LayoutCommand, layoutNamed } from '../../../src-core/campaign/layout-commands';
  import { counted } from '../../../src-core/words';
  import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
  import { layoutOfBattle } from '../../../src-core/games/skedaddle/scenario/layout-edits';
  import { type Layout, shippedLayouts } from '../../../src-core/games/skedaddle/rules/ready-town';
  import { MAX_NAME_LENGTH } from '../../../src-core/reading/names';
  import TablePreview from './TablePreview.svelte';
  import { app } from '../../services/app-state.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { showLimit } from '../../ui/units.svelte';

  interface Props {
    /** Where there is one, its table can be saved. */
    battle?: Battle;
    onpick: (layout: Layout) => void;
    onclose: () => void;
  }

  const { battle, onpick, onclose }: Props = $props();

  const shipped = shippedLayouts().map(({ id, table }) => ({ ...table, id }));
  const campaign = $derived(app.campaign?.session);
  const saved = $derived(campaign?.state.layouts ?? []);
  let name = $state('');
  // In a battle the top bar undoes the battle, so the campaign's steps are undone from here.
  let done = $state<string[]>([]);

  function run(command: LayoutCommand, outcome: string): void {
    campaign?.run(command, { ondone: () => done.push(outcome) });
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (!battle) return;
    run({ area: 'layout', type: 'save', layout: layoutOfBattle(battle, name) }, `Saved ${name.trim()}.`);
    name = '';
  }

  function undo(): void {
    campaign?.undo();
    done.pop();
  }

  function pick(layout: Layout): void {
    onpick(layout);
    onclose();
  }
</script>

<Dialog title="Layouts" widthRem={54} {onclose}>
  {#if battle && campaign}
    <form class="row" onsubmit={save}>
      <label class="field grow">
        <span>Save this table as</span>
        <input bind:value={name} maxlength={MAX_NAME_LENGTH} />
      </label>
      <button class="primary" disabled={name.trim() === ''}>
        {layoutNamed(saved, name) ? 'Replace layout' : 'Save layout'}
      </button>
    </form>
  {/if}
  <div class="row">
    <p class="soft truncate" role="status">
      {done.at(-1) ??
        (battle
          ? 'Choose a layout to replace the terrain. The figures stay, and Undo brings the old table back.'
          : 'To add your own, press Terrain in any battle and save its table.')}
    </p>
    {#if done.length > 0}<button class="undo" onclick={undo}>Undo</button>{/if}
  </div>
  <ul>
    {#each [...[...saved].reverse(), ...shipped] as layout (layout.id)}
      <li>
        <button class="card" aria-describedby="size-of-{layout.id}" onclick={() => pick(layout)}>
          <span aria-hidden="true"><TablePreview {layout} /></span>
          <span class="visually-hidden">Use</span>
          <span class="truncate">{layout.name}</span>
          <small class="soft" id="size-of-{layout.id}" aria-hidden="true">
            {showLimit(layout.widthInches)} × {showLimit(layout.heightInches)} ·
            {counted(layout.terrain.length, 'piece')}
          </small>
        </button>
        {#if layout.mark === 'yours'}
          <button
            class="quiet delete"
            aria-label="Delete {layout.name}"
            onclick={() =>
              run({ area: 'layout', type: 'delete', layoutId: layout.id }, `Deleted ${layout.name}.`)}
          >
            <Trash />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  form {
    align-items: end;
  }
  .undo {
    padding: 0 0.5rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.6rem;
  }
  li {
    position: relative;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
    width: 100%;
    padding: 0.5rem;
    text-align: left;
  }
  .card > :first-child {
    display: contents;
  }
  small {
    font-weight: 400;
  }
  .delete {
    position: absolute;
    right: 0.2rem;
    bottom: 0.2rem;
  }
</style>
