<script lang="ts">
  import type { Timeline } from '../../../../src-core/engine/history';
  import type { GangMatch } from '../../../../src-core/games/saloon/santa-barbara/state';
  import { turnReport, turnsResolved } from '../../../../src-core/games/saloon/santa-barbara/report';
  import {
    reportBbcode,
    reportMarkdown,
  } from '../../../../src-core/games/saloon/santa-barbara/report-formats';
  import { copyText } from '../../../services/files';
  import Dialog from '../../../ui/Dialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';

  interface Props {
    timeline: Timeline<GangMatch>;
    format: 'BBCode' | 'Markdown';
    onclose: () => void;
  }

  let { timeline, format = $bindable(), onclose }: Props = $props();

  const WRITERS = { BBCode: reportBbcode, Markdown: reportMarkdown };
  const FORMATS = (['BBCode', 'Markdown'] as const).map((name) => ({ value: name, name }));

  const latest = $derived(turnsResolved(timeline));
  let turn = $derived(latest);
  const text = $derived(WRITERS[format](turnReport(timeline, turn)));
</script>

<Dialog title="Turn report" widthRem={56} {onclose}>
  <div class="row">
    <select aria-label="Turn" bind:value={turn}>
      {#each { length: latest + 1 }, index}<option value={index}>
          {index === 0 ? 'Opening post' : `Turn ${index}`}
        </option>{/each}
    </select>
    <Segmented label="Format" options={FORMATS} value={format} onchange={(chosen) => (format = chosen)} />
    <span class="grow"></span>
    <button class="primary" onclick={() => copyText(text)}>Copy {format}</button>
  </div>
  <textarea aria-label="Report" readonly rows="24" value={text}></textarea>
</Dialog>

<style>
  textarea {
    font: 0.85rem/1.45 monospace;
    resize: none;
  }
</style>
