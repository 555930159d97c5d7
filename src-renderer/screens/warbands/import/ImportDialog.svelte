<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { untrack } from 'svelte';
  import { counted } from '../../../../src-core/words';
  import { ROSTER_ENDINGS } from '../../../../src-core/formats/file-endings';
  import { draftRoster, type RosterChoices } from '../../../../src-core/formats/roster/read-roster';
  import { rosterSummary } from '../../../../src-core/formats/roster/summary';
  import { MAX_NAME_LENGTH } from '../../../../src-core/reading/names';
  import { withoutDead } from '../../../../src-core/campaign/members';
  import { warbandWarnings } from '../../../../src-core/games/skedaddle/posse/warnings';
  import type { CampaignSession } from '../../../services/campaign-session';
  import Dialog from '../../../ui/Dialog.svelte';
  import { fileDrop } from '../../../ui/file-drop';
  import FileButton from '../../../ui/FileButton.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import ColumnMeanings from './ColumnMeanings.svelte';
  import FileChoices from './FileChoices.svelte';
  import { missingPortraits, type Opened, openSource } from './read-source';
  import RosterPreview from './RosterPreview.svelte';

  interface Props {
    session: CampaignSession;
    file?: File;
    text?: string;
    intoWarbandId?: string;
    onclose: (importedWarbandId?: string) => void;
  }

  const { session, file, text = '', intoWarbandId, onclose }: Props = $props();

  const EXAMPLE = 'Doc Hollis - Shootist - $52.50\nBig Sal (Thug): Shotgun, Knife\n3x Bandit';

  let source = $state.raw<File | string>(untrack(() => file ?? text));
  let targetId = $state(untrack(() => intoWarbandId));
  let typedName = $state('');
  let opened = $state.raw<Opened | null>(null);
  let choices = $state.raw<RosterChoices>({});
  let portraitRemarks = $state.raw<string[]>([]);

  const { rules, warbands } = $derived(session.state);
  const target = $derived(warbands.find(({ id }) => id === targetId));
  const draft = $derived(
    opened?.source === undefined ? undefined : draftRoster(opened.name, opened.source, rules, choices),
  );
  const roster = $derived(draft?.roster && { ...draft.roster, name: typedName || draft.roster.name });
  // A refused import shows here too, until the file or a choice changes.
  let fault = $derived(draft ? draft.fault : opened?.fault);
  const outcome = $derived(
    roster && target
      ? { ...target, members: [...withoutDead(session.state, target).members, ...roster.members] }
      : roster,
  );
  const remarks = $derived(
    roster && outcome ? [...roster.remarks, ...portraitRemarks, ...warbandWarnings(rules, outcome)] : [],
  );

  $effect(() => {
    let isCurrent = true;
    const show = (next: Opened | null): void => {
      // Ticks go by a row's place, which other text would give to another row.
      if (isCurrent) [opened, choices] = [next, {}];
    };
    if (typeof source === 'string' && source.trim() === '') show(null);
    else void openSource(source).then(show);
    return () => (isCurrent = false);
  });

  $effect(() => {
    let isCurrent = true;
    void missingPortraits(draft?.roster?.members ?? []).then(
      (found) => isCurrent && (portraitRemarks = found),
    );
    return () => (isCurrent = false);
  });

  function take(chosen: File): void {
    source = chosen;
    typedName = '';
  }

  function importRoster(): void {
    if (!roster) return;
    session.run(
      { area: 'warband', type: 'import', roster, intoWarbandId: target?.id },
      { ondone: () => onclose(target?.id ?? session.state.warbands.at(-1)?.id) },
    );
    if (session.refusal) fault = session.refusal.reason;
    session.dismissRefusal();
  }
</script>

<div class="drop" {@attach fileDrop(take)}>
  <Dialog title="Import a roster" widthRem={68} onclose={() => onclose()}>
    {#if typeof source === 'string'}
      <label class="field">
        <span>Paste rows from a spreadsheet, or a list with a character on each line</span>
        <textarea rows={draft ? 4 : 7} wrap="off" spellcheck="false" placeholder={EXAMPLE} bind:value={source}
        ></textarea>
      </label>
    {/if}
    <div class="row">
      <FileButton accept={ROSTER_ENDINGS.join()} onfile={take}><FileUp /> Choose a file…</FileButton>
      {#if typeof source === 'string'}
        <span class="soft">
          Or drop an .xlsx, CSV, JSON or text file here. Only Name is needed: a known Type fills in the rest.
        </span>
      {:else}
        <strong class="grow truncate">{source.name}</strong>
        <button class="quiet" onclick={() => (source = '')}>Paste rows instead</button>
      {/if}
    </div>

    {#if draft && (roster || draft.rows.length > 0 || draft.encoding || draft.sheet)}
      <div class="target">
        <SelectField
          label="Import into"
          options={[['', 'A new warband'], ...warbands.map(({ id, name }) => [id, name] as const)]}
          value={target?.id ?? ''}
          onpick={(id) => (targetId = id)}
        />
        {#if !target}
          <TextField
            label="Warband name"
            value={typedName || (roster?.name ?? '')}
            maxLength={MAX_NAME_LENGTH}
            oncommit={(name) => (typedName = name)}
          />
        {/if}
        <FileChoices
          {draft}
          sheets={Array.isArray(opened?.source) ? opened.source.map(({ name }) => name) : []}
          bind:choices
        />
      </div>
    {/if}
    {#if draft && draft.columns.length > 0}
      <ColumnMeanings
        columns={draft.columns}
        onpick={(meanings) => (choices = { ...choices, meanings })}
        chosen={choices.meanings}
      />
    {/if}
    {#if draft && draft.rows.length > 0}
      <RosterPreview
        rows={draft.rows}
        {rules}
        ontick={(id, isTicked) => (choices = { ...choices, ticks: { ...choices.ticks, [id]: isTicked } })}
      />
    {/if}
    <!-- Below the rows, so that a tick never moves them under the pointer. -->
    {#if fault}
      <section class="faults" role="alert">
        <h3>This cannot be imported yet</h3>
        <ul>
          {#each fault.split('\n') as line, index (index)}<li>{line}</li>{/each}
        </ul>
      </section>
    {:else if remarks.length > 0}
      <section aria-label="Worth a look">
        <h3 class="eyebrow">Worth a look</h3>
        <ul>
          {#each remarks as remark, index (index)}<li>{remark}</li>{/each}
        </ul>
      </section>
    {/if}

    {#snippet footer()}
      <p class="grow" role="status">
        {outcome ? `${target ? 'Afterwards: ' : ''}${rosterSummary(outcome, rules)}` : ''}
      </p>
      <button onclick={() => onclose()}>Cancel</button>
      <button class="primary" disabled={!roster || fault !== undefined} onclick={importRoster}>
        Import {roster ? counted(roster.members.length, 'character') : ''}
      </button>
    {/snippet}
  </Dialog>
</div>

<style>
  .drop {
    display: contents;
  }
  /* Held to the top, so that it grows and shrinks only downwards. */
  .drop :global(dialog) {
    margin-top: 1rem;
  }
  .drop:global([data-file-over] dialog) {
    outline: 3px dashed var(--accent-text);
  }
  textarea {
    resize: vertical;
    tab-size: 7rem;
  }
  .target {
    display: flex;
    gap: 0.7rem;
  }
  .target > :global(*) {
    min-width: 12rem;
    max-width: 20rem;
  }
  section {
    position: sticky;
    bottom: -1.1rem;
    padding: 0.5rem 0.8rem;
    border-left: 3px solid var(--accent);
    border-radius: var(--radius);
    background: linear-gradient(var(--wash) 0 0), var(--panel);
    --wash: var(--accent-wash);
    overflow-wrap: anywhere;
  }
  ul {
    max-height: 5.6rem;
    padding-bottom: 0.2rem;
    overflow: auto;
  }
  .faults {
    border-color: var(--bad);
    --wash: var(--bad-wash);
  }
  .faults h3 {
    color: var(--bad);
    font-size: 1rem;
  }
</style>
