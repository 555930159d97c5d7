import { escapeMarkdown, markdownTable } from '../../reading/markdown';
import { type BattleReport, cellsOf, type Chapter, CREDIT, MAP_KEY, POSSE_COLUMNS } from './report';

function chapterBlocks({ title, paragraphs, tally, map }: Chapter, linksMaps: boolean): string[] {
  const shown = linksMaps ? map : null;
  const aside = tally ?? (shown && MAP_KEY);
  return [
    `## ${title}`,
    ...paragraphs.map(escapeMarkdown),
    ...(shown ? [`![${shown.description}](${shown.fileName})`] : []),
    ...(aside ? [`*${escapeMarkdown(aside)}*`] : []),
  ];
}

/** `linksMaps` is for when the pictures travel in the same folder: elsewhere the links would be broken. */
export function reportMarkdown(report: BattleReport, { linksMaps }: { linksMaps: boolean }): string {
  const blocks = [
    `# ${escapeMarkdown(report.title)}`,
    `**${escapeMarkdown(report.result)}**`,
    '## The posses',
    ...report.posses.flatMap(({ name, figures }) => [
      `### ${escapeMarkdown(name)}`,
      markdownTable(Object.values(POSSE_COLUMNS), figures.map(cellsOf)),
    ]),
    ...report.chapters.flatMap((chapter) => chapterBlocks(chapter, linksMaps)),
    '## When the smoke cleared',
    escapeMarkdown(report.ending),
    `*${CREDIT}*`,
  ];
  return `${blocks.join('\n\n')}\n`;
}
