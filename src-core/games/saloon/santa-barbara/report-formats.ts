import { escapeMarkdown } from '../../../reading/markdown';
import type { Report } from './report';

/** BBCode has no escape that every forum honours, so brackets become their full-width twins, which none reads as a tag. */
function escapeBbcode(text: string): string {
  return text
    .replaceAll('[', '［')
    .replaceAll(']', '］')
    .replace(/[\r\n]+/g, ' ');
}

export function reportBbcode({ title, score, sections }: Report): string {
  const blocks = sections.map(({ heading, lines }) =>
    [
      `[b]${escapeBbcode(heading)}[/b]`,
      '[list]',
      ...lines.map((line) => `[*]${escapeBbcode(line)}`),
      '[/list]',
    ].join('\n'),
  );
  return `${[`[b][u]${escapeBbcode(title)}[/u][/b]\n${escapeBbcode(score)}`, ...blocks].join('\n\n')}\n`;
}

export function reportMarkdown({ title, score, sections }: Report): string {
  const blocks = sections.flatMap(({ heading, lines }) => [
    `### ${escapeMarkdown(heading)}`,
    lines.map((line) => `- ${escapeMarkdown(line)}`).join('\n'),
  ]);
  return `${[`## ${escapeMarkdown(title)}`, escapeMarkdown(score), ...blocks].join('\n\n')}\n`;
}
