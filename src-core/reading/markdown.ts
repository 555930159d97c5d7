/** Users' text as one line of Markdown that shows exactly as typed, in a paragraph, heading or table cell. */
export function escapeMarkdown(text: string): string {
  return text
    .trim()
    .replace(/[\\`*_[\]|~#]/g, '\\$&')
    .replace(/&(?=\w+;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/^[-+](?=[-\s]|$)/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2')
    .replace(/\r\n?|\n/g, '<br>');
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', nbsp: ' ' };

/** The text that a line or a cell of Markdown shows, without its bold type. */
export function unescapeMarkdown(written: string): string {
  return written
    .trim()
    .replace(/(?<!\\)(\*\*|__)(?=\S)(.{1,200}?)(?<![\s\\])\1/g, '$2')
    .replace(/^([*_`])([^*_`\\]+)\1$/, '$2')
    .replace(/<br ?\/?>/gi, '\n')
    .replace(
      /\\([!-/:-@[-`{-~])|&(amp|lt|gt|nbsp);/g,
      (found, mark?: string, entity: string = '') => mark ?? ENTITIES[entity] ?? found,
    );
}

/** Escapes every heading and cell. */
export function markdownTable(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(escapeMarkdown).join(' | ')} |`;
  return [line(headings), `|${' --- |'.repeat(headings.length)}`, ...rows.map(line)].join('\n');
}
