<script module lang="ts">
  // Looking at another screen and coming back keeps the same warband open.
  let lastOpenId: string | undefined;
</script>

<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Warning from '@lucide/svelte/icons/triangle-alert';
  import { withoutDead } from '../../../src-core/campaign/members';
  import type { WarbandCommand, WarbandOrder } from '../../../src-core/campaign/warband-commands';
  import { counted } from '../../../src-core/words';
  import { ALLEGIANCE_NAMES, type Allegiance } from '../../../src-core/games/skedaddle/state/character';
  import { totalCents } from '../../../src-core/games/skedaddle/posse/prices';
  import { formatCents } from '../../../src-core/reading/money';
  import type { Warband } from '../../../src-core/games/skedaddle/state/warband';
  import { warbandWarnings } from '../../../src-core/games/skedaddle/posse/warnings';
  import type { CampaignSession } from '../../services/campaign-session';
  import { allegianceColour } from '../../features/characters/allegiances';
  import ExportDialog from './export/ExportDialog.svelte';
  import ImportDialog from './import/ImportDialog.svelte';
  import { offerToRename } from './offer-to-rename';
  import RosterList from './RosterList.svelte';
  import { Selection } from '../../ui/selection.svelte';
  import WarbandEditor from './WarbandEditor.svelte';
  import { receiveFile } from '../../ui/receive-file.svelte';

  const { session, file: handed }: { session: CampaignSession; file?: File } = $props();

  const DRAWN_NAMES = { lawman: 'Lawmen', outlaw: 'Outlaws' } as const;

  const { rules, warbands } = $derived(session.state);
  const selection = new Selection(() => session.state.warbands);
  const warband = $derived(selection.item);
  let importing = $state.raw<{ file?: File; text?: string } | null>(null);
  let isExporting = $state(false);

  receiveFile(
    () => handed,
    (file) => (importing = { file }),
  );
  if (lastOpenId) selection.select(lastOpenId);
  $effect(() => void (lastOpenId = warband?.id));

  function run(command: WarbandCommand): void {
    selection.follow(() => session.run(command));
  }

  function create(name: string, allegiance: Allegiance, drawn: boolean): void {
    run({ area: 'warband', type: 'create', name, allegiance, drawn });
    if (!drawn) void offerToRename('Warband');
  }

  function order({ id }: Warband, given: WarbandOrder): void {
    run({ area: 'warband', warbandId: id, ...given });
  }

  function paste(event: ClipboardEvent): void {
    const { target, clipboardData } = event;
    const isTyping = target instanceof Element && target.matches('input:not([type=radio]), textarea');
    if (isTyping || document.querySelector('dialog[open]')) return;
    // Or the rows would land a second time, in the dialog's own field.
    event.preventDefault();
    const [text, file] = [clipboardData?.getData('text/plain'), clipboardData?.files[0]];
    // A spreadsheet copies a picture of its cells along with their text, so the text comes first.
    if (text?.trim()) importing = { text };
    else if (file) importing = { file };
  }

  function closeImport(importedWarbandId?: string): void {
    importing = null;
    if (importedWarbandId) selection.select(importedWarbandId);
  }
</script>

<svelte:window onpaste={paste} />

{#snippet starts()}
  <button class={{ primary: !warband }} onclick={() => create('New warband', 'lawman', false)}>
    <Plus /> New warband
  </button>
  {#each ['lawman', 'outlaw'] as const as allegiance (allegiance)}
    <button onclick={() => create(DRAWN_NAMES[allegiance], allegiance, true)}>
      <Shuffle /> Draw {DRAWN_NAMES[allegiance]}
    </button>
  {/each}
  <button title="Or drop a file here, or paste rows from a spreadsheet" onclick={() => (importing = {})}>
    <FileUp /> Import…
  </button>
{/snippet}

<div class="screen">
  {#if warband}
    <aside>
      <h1 class="eyebrow">Warbands</h1>
      <RosterList
        label="Warbands"
        items={warbands}
        selectedId={warband.id}
        onselect={({ id }) => selection.select(id)}
        onmove={(item, toIndex) => order(item, { type: 'move', toIndex })}
        onduplicate={(item) => order(item, { type: 'duplicate' })}
        ondelete={(item) => order(item, { type: 'delete' })}
      >
        {#snippet row(item)}
          {const living = $derived(withoutDead(session.state, item))}
          <div class="warband" style:border-color={allegianceColour(item.allegiance)}>
            <strong class="truncate" title={item.name}>{item.name}</strong>
            {#if warbandWarnings(rules, living).length > 0}<Warning
                role="img"
                aria-label="Has warnings"
              />{/if}
            <small class="soft truncate">
              {ALLEGIANCE_NAMES[item.allegiance]} · {counted(living.members.length, 'figure')} ·
              {formatCents(totalCents(rules, living.members))}
            </small>
          </div>
        {/snippet}
      </RosterList>
      {@render starts()}
    </aside>
    {#key warband.id}
      <WarbandEditor
        campaign={session.state}
        {warband}
        onorder={(given) => order(warband, given)}
        onexport={() => (isExporting = true)}
      />
    {/key}
  {:else}
    <section class="empty stack">
      <span class="star" aria-hidden="true">★</span>
      <h1 class="display">Round up a posse</h1>
      <p class="soft">A warband is a posse that you keep: ready to print, and to ride into any battle.</p>
      <div class="row wrap">{@render starts()}</div>
      <p class="soft">You can also drop an .xlsx, CSV or JSON roster here, or paste a list.</p>
    </section>
  {/if}
</div>

{#if importing}{#key importing}<ImportDialog {session} {...importing} onclose={closeImport} />{/key}{/if}
{#if isExporting && warband}
  <ExportDialog {session} warbandId={warband.id} onclose={() => (isExporting = false)} />
{/if}

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / 15rem minmax(0, 1fr) minmax(24rem, 26rem);
  }
  aside {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    padding: 0.8rem;
    border-right: 1px solid var(--line);
  }
  aside button {
    justify-content: flex-start;
  }
  .warband {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.4rem 0.5rem;
    border-left: 0.35rem solid;
    border-radius: 0.55rem;
  }
  .warband :global(svg) {
    color: var(--bad);
  }
  small {
    grid-column: 1 / -1;
  }
  .empty {
    grid-column: 1 / -1;
    place-self: center;
    justify-items: center;
    gap: 1rem;
    padding-bottom: 4rem;
    font-size: 1.1rem;
  }
  .empty h1 {
    font-size: 2.8rem;
  }
  .star {
    color: var(--accent-text);
    font-size: 6rem;
    line-height: 0.9;
  }
</style>
