/** What Excel and Notepad save in each part of the world, when not told to save Unicode. */
export const CODE_PAGES: Readonly<Record<string, string>> = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  macintosh: 'Western, from an older Mac',
  'utf-8': 'Unicode',
};

export function codePageName(encoding: string): string {
  return `${CODE_PAGES[encoding]} (${encoding})`;
}
