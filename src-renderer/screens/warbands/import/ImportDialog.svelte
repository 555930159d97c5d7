<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { untrack } from 'svelte';
  import { counted } from '../../../../src-core/words';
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
  import { type Reading, readSource } from './read-source';
  import RosterPreview from './RosterPreview.svelte';

  interface Props {
    session: CampaignSession;
    file?: File;
    text?: string;
    intoWarbandId?: string;
    onclose: (importedWarbandId?: string) => void;
  }

  const { session, file, text = '', intoWarbandId, onclose }: Props = $props();

  const EXAMPLE = 'Name, Type, Weapons\nDoc Hollis, Shootist\nBig Sal, Thug, Shotgun; Knife';

  let source = $state.raw<File | string>(untrack(() => file ?? text));
  let targetId = $state(untrack(() => intoWarbandId));
  let typedName = $state('');
  let reading = $state.raw<Reading | null>(null);

  const { rules, warbands } = $derived(session.state);
  const target = $derived(warbands.find(({ id }) => id === targetId));
  const roster = $derived(reading?.roster && { ...reading.roster, name: typedName || reading.roster.name });
  const outcome = $derived(
    roster && target
      ? { ...target, members: [...withoutDead(session.state, target).members, ...roster.members] }
      : roster,
  );
  const remarks = $derived(roster && outcome ? [...roster.remarks, ...warbandWarnings(rules, outcome)] : []);

  $effect(() => {
    let isCurrent = true;
    if (typeof source === 'string' && source.trim() === '') reading = null;
    else void readSource(source, rules).then((read) => isCurrent && (reading = read));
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
    if (session.refusal) reading = { faults: [session.refusal.reason] };
    session.dismissRefusal();
  }
</script>

<div class="drop" {@attach fileDrop(take)}>
  <Dialog title="Import a roster" widthRem={68} onclose={() => onclose()}>
    {#if typeof source === 'string'}
      <label class="field">
        <span>Paste rows from a spreadsheet, with their headings</span>
        <textarea
          rows={roster ? 4 : 7}
          wrap="off"
          spellcheck="false"
          placeholder={EXAMPLE}
          bind:value={source}></textarea>
      </label>
    {/if}
    <div class="row">
      <FileButton accept=".csv,.tsv,.txt,.json" onfile={take}><FileUp /> Choose a file…</FileButton>
      {#if typeof source === 'string'}
        <span class="soft">
          Or drop a CSV or JSON file here. Only Name is needed: a known Type fills in the rest.
        </span>
      {:else}
        <strong class="grow truncate">{source.name}</strong>
        <button class="quiet" onclick={() => (source = '')}>Paste rows instead</button>
      {/if}
    </div>

    {#if reading?.faults}
      <section class="faults" role="alert">
        <h3>This cannot be imported yet</h3>
        <ul>
          {#each reading.faults as fault, index (index)}<li>{fault}</li>{/each}
        </ul>
      </section>
    {:else if roster}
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
            value={roster.name}
            maxLength={MAX_NAME_LENGTH}
            oncommit={(name) => (typedName = name)}
          />
        {/if}
      </div>
      {#if remarks.length > 0}
        <section class="remarks" aria-label="Worth a look">
          <h3 class="eyebrow">Worth a look</h3>
          <ul>
            {#each remarks as remark, index (index)}<li>{remark}</li>{/each}
          </ul>
        </section>
      {/if}
      <RosterPreview members={roster.members} {rules} />
    {/if}

    {#snippet footer()}
      <p class="grow" role="status">
        {outcome ? `${target ? 'Afterwards: ' : ''}${rosterSummary(outcome, rules)}` : ''}
      </p>
      <button onclick={() => onclose()}>Cancel</button>
      <button class="primary" disabled={!roster} onclick={importRoster}>
        Import {roster ? counted(roster.members.length, 'character') : ''}
      </button>
    {/snippet}
  </Dialog>
</div>

<style>
  .drop {
    display: contents;
  }
  .drop:global([data-file-over] dialog) {
    outline: 3px dashed var(--accent-text);
  }
  textarea {
    resize: vertical;
    tab-size: 7rem;
  }
  .target {
    display: grid;
    grid-template-columns: 16rem 22rem;
    gap: 0.7rem;
  }
  section {
    padding: 0.5rem 0.8rem;
    border-left: 3px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-wash);
    overflow-wrap: anywhere;
  }
  .remarks ul {
    max-height: 7.2rem;
    overflow: auto;
  }
  .faults {
    border-color: var(--bad);
    background: var(--bad-wash);
  }
  .faults h3 {
    color: var(--bad);
    font-size: 1rem;
  }
</style>
