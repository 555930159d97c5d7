<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Upload from '@lucide/svelte/icons/upload';
  import { tick, untrack } from 'svelte';
  import { checkSize, limits } from '../../../src-core/reading/limits';
  import { rulePackText } from '../../../src-core/formats/rule-pack';
  import { CSV_LISTS, rulesCsv } from '../../../src-core/formats/rules-csv';
  import { defaultsFor } from '../../../src-core/rulebook/changes';
  import { missingFrom } from '../../../src-core/rulebook/editing';
  import {
    entriesOf,
    type EntryPlace,
    LIST_WORDS,
    type ListName,
    rulebookOf,
  } from '../../../src-core/rulebook/rulebook';
  import { type Mark, markSchema } from '../../../src-core/reading/rules-data';
  import { campaignLines, type RuleLine, ruleLines, searchLines } from '../../features/rules/rules-reference';
  import type { CampaignSession } from '../../services/campaign-session';
  import { app } from '../../services/app-state.svelte';
  import { saveFile } from '../../services/files';
  import FileButton from '../../ui/FileButton.svelte';
  import { bindKeys } from '../../ui/keys';
  import Segmented from '../../ui/Segmented.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import ChangesDialog from './ChangesDialog.svelte';
  import EntryEditor from './EntryEditor.svelte';
  import LineControl from './LineControl.svelte';
  import CorrectionOffer from '../../features/rules/CorrectionOffer.svelte';
  import RuleList from '../../features/rules/RuleList.svelte';
  import type { Proposal, RulesSource } from './rules-import';
  import SectionNav from './SectionNav.svelte';
  import { EVERYTHING, listSection, type Section, sectionsOf } from './sections';
  import { receiveFile } from '../../ui/receive-file.svelte';

  const MARK_FILTERS = [
    { value: null, name: 'All' },
    ...markSchema.options.map((value) => ({
      value,
      name: value.replace(/^./, (first) => first.toUpperCase()),
    })),
  ];

  interface Props {
    session: CampaignSession;
    file?: File;
    /** The entry to open on. */
    opensAt?: EntryPlace;
  }

  const { session, file: handed, opensAt = { list: 'characterTypes', index: 0 } }: Props = $props();
  const first = untrack(() => opensAt);

  let screen: HTMLElement;
  let searchBox: HTMLInputElement;
  let title = $state(LIST_WORDS[first.list].title);
  let search = $state('');
  let mark = $state<Mark | null>(null);
  let chosen = $state.raw<EntryPlace | null>(first);
  let offered = $state.raw<RulesSource | null>(null);

  const book = $derived(rulebookOf(session.state));
  const defaults = $derived(defaultsFor(book));
  const lines = $derived([...ruleLines(book), ...campaignLines(book)]);
  const headed = $derived(sectionsOf(book));
  const section = $derived(
    headed.flatMap(([, some]) => some).find((one) => one.title === title) ?? EVERYTHING,
  );
  const { list } = $derived(section);
  const csvList = $derived(CSV_LISTS.find((one) => one === list));
  const deleted = $derived(list ? missingFrom(book, defaults, list) : []);
  const shown = $derived(
    searchLines(lines.filter(section.holds), search).filter(
      (line) => mark === null || line.mark === mark || (mark === 'published' && line.publishedParts),
    ),
  );
  /** Deleting the last entry, or undoing an addition, leaves the one before it open. */
  const place = $derived(
    chosen && { ...chosen, index: Math.min(chosen.index, book[chosen.list].length - 1) },
  );
  const entry = $derived(place && entriesOf(book, place.list)[place.index]);

  receiveFile(() => handed, offerFile);
  $effect(() => bindKeys({ '/': () => searchBox.select(), n: () => list && add(list) }));

  function open(next: Section): void {
    [title, search, mark] = [next.title, '', null];
    chosen = next.list ? { list: next.list, index: 0 } : null;
  }

  /** A search or a mark looks through all the rules, whichever part was open. */
  function lookEverywhere(): void {
    [title, chosen] = [EVERYTHING.title, null];
  }

  function choose(line: RuleLine): void {
    if ('list' in line.place) chosen = line.place;
  }

  async function beginNaming(added: EntryPlace): Promise<void> {
    chosen = added;
    await tick();
    screen.querySelector<HTMLInputElement>('.editor input')?.focus();
  }

  function add(to: ListName): void {
    const index = book[to].length;
    session.run(
      { area: 'rules', type: 'add', list: to },
      { ondone: () => void beginNaming({ list: to, index }) },
    );
  }

  function offerFile(file: File): void {
    void app.reporting('The rules could not be imported', async () => {
      checkSize(file.name, file.size, limits.rulePackBytes);
      offered = {
        kind: 'file',
        name: file.name,
        bytes: new Uint8Array(await file.arrayBuffer()),
        expected: csvList,
      };
    });
  }

  function adopt({ book: next, source, list: changed }: Proposal): void {
    offered = null;
    if (changed) open(listSection(next, changed));
    session.run(
      { area: 'rules', type: 'adopt', book: next, source },
      { ondone: () => app.confirm(`The rules now come from ${source}`) },
    );
  }
</script>

<div class="screen" bind:this={screen}>
  <header class="row">
    <input
      class="grow"
      type="search"
      aria-label="Search the rules"
      placeholder="Search the rules: cover, derringer, Guts…"
      bind:this={searchBox}
      bind:value={search}
      oninput={lookEverywhere}
    />
    <Segmented
      label="Show"
      options={MARK_FILTERS}
      value={mark}
      onchange={(picked) => {
        mark = picked;
        lookEverywhere();
      }}
    />
    <CorrectionOffer standing />
    <FileButton accept=".json,.csv,.tsv,.txt" onfile={offerFile}><Upload /> Import pack or CSV</FileButton>
    <button
      onclick={() => saveFile(`${session.state.name} rules.json`, rulePackText(session.state.name, book))}
    >
      <Download /> Export rule pack
    </button>
    <button class="quiet" onclick={() => (offered = { kind: 'defaults' })}><RotateCcw /> Reset all…</button>
  </header>
  <div class="columns">
    <SectionNav {headed} {lines} current={section} onopen={open} />
    <div class="page grow">
      <div class="heading row wrap">
        <h1 class="display grow truncate">{section.title}</h1>
        {#if csvList}
          <button
            class="quiet"
            title="A template to fill in and import"
            onclick={() =>
              saveFile(`${session.state.name} ${section.title.toLowerCase()}.csv`, rulesCsv(book, csvList))}
          >
            <Download /> Export CSV
          </button>
        {/if}
        {#if list}
          <button class="primary" aria-keyshortcuts="N" onclick={() => add(list)}>
            <Plus /> New {LIST_WORDS[list].one} <kbd aria-hidden="true">N</kbd>
          </button>
        {/if}
      </div>
      <div class="hint row">
        <p class="soft grow">{section.hint}</p>
        {#if list && deleted.length > 0}
          <SelectField
            label="Restore a deleted default"
            hideLabel
            options={deleted.map(({ name }) => [name, name] as const)}
            onpick={(name) => session.run({ area: 'rules', type: 'restore', list, name })}
          />
        {/if}
      </div>
      {#if shown.length === 0 && search === ''}
        <p class="empty soft">
          {list
            ? 'There are none. Add one, or restore a default.'
            : 'None yet. Whatever you add or change is marked yours.'}
        </p>
      {:else}
        {#key section.title}
          <RuleList
            lines={shown}
            chosenId={place ? `${place.list}-${place.index}` : undefined}
            onchoose={section.linePaths ? undefined : choose}
          >
            {#snippet control(line)}
              <LineControl
                {session}
                {book}
                {defaults}
                {line}
                path={'list' in line.place ? section.linePaths?.[line.place.list] : undefined}
              />
            {/snippet}
          </RuleList>
        {/key}
      {/if}
    </div>
    {#if place && entry}
      {#key `${place.list}-${entry.id ?? place.index}`}
        <EntryEditor
          {session}
          {book}
          {defaults}
          {place}
          {entry}
          onduplicated={() => beginNaming({ ...place, index: place.index + 1 })}
        />
      {/key}
    {/if}
  </div>
</div>
{#if offered}{#key offered}<ChangesDialog
      {book}
      from={offered}
      onadopt={adopt}
      onclose={() => (offered = null)}
    />{/key}{/if}

<style>
  .screen {
    --list-ground: var(--ground);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  header {
    padding: 0.5rem 1rem;
    border-bottom: 1px solid var(--line);
  }
  .columns {
    display: flex;
  }
  .page {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.6rem 0.4rem 0;
  }
  .heading,
  .hint,
  .empty {
    padding: 0 0.6rem 0.3rem;
  }
  .hint {
    font-size: 0.88rem;
  }
  h1 {
    font-size: 1.4rem;
  }
</style>
