import { type BattleReport, mapsOf } from '../../../src-core/print/report/report';
import { reportMarkdown } from '../../../src-core/print/report/report-markdown';
import { zipOf, type ZippedFiles } from '../../../src-core/reading/zip';
import { battlePicture } from '../../features/battle-table/battle-picture';
import { chosenPaper } from '../../ui/paper.svelte';

const JPEG_QUALITY = 0.85;

function pngOf(picture: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    picture.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('A map could not be drawn.')))),
  );
}

/** Its maps are JPEG, which keeps a long battle's page small enough to post. */
export async function reportHtml(report: BattleReport, signal: AbortSignal): Promise<string> {
  const { reportPage } = await import('../../../src-core/print/report/report-page');
  const mapUrls = new Map<string, string>();
  for (const { fileName, battle, trails } of mapsOf(report)) {
    mapUrls.set(fileName, (await battlePicture(battle, trails)).toDataURL('image/jpeg', JPEG_QUALITY));
    // Lets the dialog answer between maps.
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  return reportPage(report, mapUrls, chosenPaper());
}

/** The Markdown, with the maps that it links to beside it. */
export async function reportZip(report: BattleReport): Promise<Uint8Array> {
  const markdown = reportMarkdown(report, { linksMaps: true });
  const files: ZippedFiles = { 'report.md': new TextEncoder().encode(markdown) };
  for (const { fileName, battle, trails } of mapsOf(report)) {
    const png = await pngOf(await battlePicture(battle, trails));
    files[fileName] = new Uint8Array(await png.arrayBuffer());
  }
  return zipOf(files);
}
