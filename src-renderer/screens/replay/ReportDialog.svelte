<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { BattleRecord } from '../../../src-core/print/report/record';
  import { mapsOf, reportOf } from '../../../src-core/print/report/report';
  import { reportMarkdown } from '../../../src-core/print/report/report-markdown';
  import { app } from '../../services/app-state.svelte';
  import { copyText, saveFile } from '../../services/files';
  import Dialog from '../../ui/Dialog.svelte';
  import PrintPreview from '../../ui/PrintPreview.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { reportHtml, reportZip } from './report-files';

  const FORMATS = [
    { value: 'html', name: 'Web page' },
    { value: 'markdown', name: 'Markdown' },
  ];

  const { record, onclose }: { record: BattleRecord; onclose: () => void } = $props();

  let format = $state('html');
  let isZipping = $state(false);

  const report = $derived(reportOf(record));
  const hasMaps = $derived(mapsOf(report).length > 0);
  const page = $derived(reportHtml(report, getAbortSignal()));
  const markdown = $derived(reportMarkdown(report, { linksMaps: true }));

  async function saveZip(): Promise<void> {
    isZipping = true;
    await app.reporting('The report could not be made', async () =>
      saveFile(`${report.title}.zip`, await reportZip(report)),
    );
    isZipping = false;
  }
</script>

<Dialog title="Battle report" widthRem={58} {onclose}>
  <div class="row">
    <Segmented label="Format" options={FORMATS} value={format} onchange={(value) => (format = value)} />
    <p class="soft grow">
      {#if !hasMaps}
        This battle was played with no map, so its report has none.
      {:else if format === 'html'}
        One file with the maps inside it, which opens in any browser.
      {:else}
        The zip holds this text and a PNG of each map. Copied text leaves the maps out.
      {/if}
    </p>
  </div>
  <div class="preview">
    {#if format === 'markdown'}
      <textarea readonly aria-label="Markdown" value={markdown}></textarea>
    {:else}
      {#await page}
        <p class="soft" role="status">Writing the report…</p>
      {:then html}
        <PrintPreview {html} />
      {:catch error}
        <p role="alert">The report could not be made. {error.message}</p>
      {/await}
    {/if}
  </div>
  {#snippet footer()}
    {#if format === 'html'}
      {#await page}
        <button class="primary" disabled>Save HTML…</button>
      {:then html}
        <button class="primary" onclick={() => saveFile(`${report.title}.html`, html)}>Save HTML…</button>
      {:catch}
        <button onclick={onclose}>Close</button>
      {/await}
    {:else}
      <button onclick={() => copyText(reportMarkdown(report, { linksMaps: false }))}>Copy text</button>
      {#if hasMaps}
        <button class="primary" disabled={isZipping} onclick={saveZip}>
          {isZipping ? 'Drawing the maps…' : 'Save zip with maps…'}
        </button>
      {:else}
        <button class="primary" onclick={() => saveFile(`${report.title}.md`, markdown)}>
          Save Markdown…
        </button>
      {/if}
    {/if}
  {/snippet}
</Dialog>

<style>
  .preview {
    height: calc(100vh - 14rem);
  }
  .preview > p {
    padding-top: 25vh;
    text-align: center;
  }
  textarea {
    display: block;
    width: 100%;
    height: 100%;
    padding: 0.8rem;
    font: 0.9rem/1.45 monospace;
    resize: none;
  }
</style>
