<script lang="ts">
  import { warbandOf, withoutDead } from '../../../../src-core/campaign/members';
  import { PAPERS } from '../../../../src-core/print/pages/paper';
  import { usualCardColour } from '../../../../src-core/print/pages/printed-posse';
  import type { PrintedPart } from '../../../../src-core/print/pages/roster-sheet';
  import { rosterCells, rosterCsv, rosterWorkbook } from '../../../../src-core/formats/roster/csv';
  import { rosterJson } from '../../../../src-core/formats/roster/json';
  import { rosterMarkdown } from '../../../../src-core/formats/roster/markdown';
  import type { CampaignSession } from '../../../services/campaign-session';
  import { app } from '../../../services/app-state.svelte';
  import { copyText, saveFile, savePdf } from '../../../services/files';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import PrintPreview from '../../../ui/PrintPreview.svelte';
  import { choosePaper, chosenPaper } from '../../../ui/paper.svelte';
  import { chosenUnits } from '../../../ui/units.svelte';
  import { loadPortraits } from '../../../features/characters/portraits';
  import SheetPreview from './SheetPreview.svelte';

  interface Props {
    session: CampaignSession;
    warbandId: string;
    onclose: () => void;
  }

  const FORMATS = {
    PDF: 'Ready to print.',
    HTML: 'One file with its fonts and portraits, for any browser.',
    Excel: 'An .xlsx workbook, for Excel, LibreOffice, Numbers or Google Sheets. It can be imported again.',
    CSV: 'For a spreadsheet. It can be imported again.',
    JSON: 'For another program or player. It can be imported again.',
    Markdown: 'To paste into a forum or a blog.',
  };
  type Format = keyof typeof FORMATS;
  const TEXT_WRITERS = { Excel: rosterCsv, CSV: rosterCsv, JSON: rosterJson };
  const PARTS: readonly (readonly [part: PrintedPart, name: string, selector: string])[] = [
    ['roster sheet', 'Roster sheet', 'body'],
    ['character cards', 'Character cards', '.cards'],
    ['activation cards', 'Activation cards', '.cards:has(.activation)'],
  ];

  const { session, warbandId, onclose }: Props = $props();

  const warband = $derived(warbandOf(session.state, warbandId));
  let format = $state<Format>('PDF');
  let parts = $state<PrintedPart[]>(['roster sheet']);
  const paper = $derived(chosenPaper());
  let cardColour = $derived(usualCardColour(warband.allegiance));
  let withPortraits = $state(true);
  let isWorking = $state(false);
  let pages = $state.raw<typeof import('../../../../src-core/print/pages/roster-sheet')>();
  let portraits = $state.raw<Map<string, string>>();

  $effect(() => {
    const { members } = warband;
    void app.reporting('The preview could not be made', async () => {
      [pages, portraits] = await Promise.all([
        import('../../../../src-core/print/pages/roster-sheet'),
        loadPortraits(members),
      ]);
    });
  });

  const isPage = $derived(format === 'PDF' || format === 'HTML');
  const content = $derived.by(() => {
    const { rules, chronicle } = session.state;
    if (format === 'Markdown') return rosterMarkdown(warband, rules, withoutDead(session.state, warband));
    if (format !== 'PDF' && format !== 'HTML') return TEXT_WRITERS[format](warband, rules);
    if (parts.length === 0) return undefined;
    return pages?.warbandPages(warband, rules, parts, {
      paper,
      units: chosenUnits(),
      cardColour,
      portraits: withPortraits ? portraits : undefined,
      careers: warband.members.map(({ id }) => chronicle.careers[id]),
    });
  });

  /** The part ticked last, which could otherwise be added out of sight. */
  const openAt = $derived(PARTS.find(([part]) => part === parts.at(-1))?.[2]);

  function toggle(part: PrintedPart): void {
    parts = parts.includes(part) ? parts.filter((other) => other !== part) : [...parts, part];
  }

  function fileName(): string {
    const onlyCards = isPage && !parts.includes('roster sheet');
    const suffix = onlyCards ? ` ${parts.length === 1 ? parts[0] : 'cards'}` : '';
    return `${warband.name}${suffix}.${format === 'Excel' ? 'xlsx' : format.toLowerCase()}`;
  }

  function saveWorkbook(): Promise<void> {
    return app.reporting('The workbook could not be made', async () =>
      saveFile(fileName(), await rosterWorkbook(warband, session.state.rules)),
    );
  }

  async function send(): Promise<void> {
    if (content === undefined || isWorking) return;
    isWorking = true;
    if (format === 'Markdown') await copyText(content);
    else if (format === 'Excel') await saveWorkbook();
    else await (format === 'PDF' ? savePdf : saveFile)(fileName(), content);
    isWorking = false;
  }
</script>

<Dialog title="Export {warband.name}" widthRem={72} {onclose}>
  <div class="export">
    <div class="choices">
      <Choice
        label="Format"
        options={(Object.keys(FORMATS) as Format[]).map((name) => [name, name] as const)}
        value={format}
        onpick={(picked) => (format = picked)}
      />
      <p class="soft">{FORMATS[format]}</p>
      {#if isPage}
        <div class="field" role="group" aria-label="Include">
          <span>Include</span>
          {#each PARTS as [part, name] (part)}
            <label class="check">
              <input type="checkbox" checked={parts.includes(part)} onchange={() => toggle(part)} />{name}
            </label>
          {/each}
          {#if portraits?.size}
            <label class="check"><input type="checkbox" bind:checked={withPortraits} />Portraits</label>
          {/if}
        </div>
        <Choice
          label="Paper"
          options={(['a4', 'letter'] as const).map((size) => [size, PAPERS[size].name] as const)}
          value={paper}
          onpick={choosePaper}
        />
        <Choice
          label="Playing cards, by the posse’s place in the battle"
          options={[
            ['black', '♠ ♣ First side'],
            ['red', '♥ ♦ Second side'],
          ] as const}
          value={cardColour}
          onpick={(picked) => (cardColour = picked)}
        />
        {#if parts.some((part) => part !== 'roster sheet')}
          <p class="soft">Print at 100%, not “fit to page”, for cards of 2.5″ by 3.5″.</p>
        {/if}
      {/if}
      <button class="primary" disabled={content === undefined} aria-busy={isWorking} onclick={send}>
        {#if format === 'Markdown'}Copy Markdown{:else if isWorking}Saving…{:else}Save {format}{/if}
      </button>
    </div>
    {#if content === undefined}
      <p class="empty soft">
        {parts.length === 0 ? 'Tick the roster sheet or some cards to see them here.' : 'Setting the type…'}
      </p>
    {:else if isPage}
      <PrintPreview html={content} {openAt} />
    {:else if format === 'Excel'}
      <SheetPreview rows={rosterCells(warband, session.state.rules)} />
    {:else}
      <textarea aria-label="Preview" readonly value={content}></textarea>
    {/if}
  </div>
</Dialog>

<style>
  .export {
    display: grid;
    grid-template: minmax(0, 1fr) / 26rem minmax(0, 1fr);
    gap: 1.1rem;
    height: calc(100vh - 7.5rem);
  }
  .choices {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
  }
  .check {
    padding: 0.15rem 0;
  }
  .primary {
    margin-top: auto;
    padding-block: 0.65rem;
  }
  .empty {
    display: grid;
    place-content: center;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }
  textarea {
    padding: 0.8rem;
    font: 0.85rem/1.5 monospace;
    white-space: pre;
    resize: none;
  }
</style>
