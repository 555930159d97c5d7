/** A printed page runs no script, so what fits on a card is reckoned here, erring on the wide side. */

const graphemes = new Intl.Segmenter('en');

/** Upper bounds for Source Sans 3 and the system fonts behind it. The first match counts. */
const GRAPHEME_EMS: readonly (readonly [RegExp, number])[] = [
  [/^[ ijl.,:;'’·]/, 0.28],
  [/^[frtI!()/-]/, 0.36],
  [/^[mwMW@%&—…жмфшщыюЖМФШЩЫЮæœÆŒ]/, 1],
  [/^[a-z\d″+−=<>$]/, 0.53],
  [/^(?=\p{Ll})[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u, 0.6],
  [/^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{ASCII}“”]/u, 0.7],
  [/^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u, 1.05],
];
const OTHER_EMS = 1.3;

/** Alfa Slab One is at most this much wider than the text face. */
const DISPLAY_STRETCH = 1.3;
export const NAME_LEADING = 1.1;
const SMALLEST_NAME_POINTS = 5;
/** How far a name shrinks to stay on one line, and to keep a word whole. */
const ONE_LINE_SHRINK = 0.7;
const WHOLE_WORD_SHRINK = 0.6;

function graphemesOf(text: string): string[] {
  // The segmenter is slow, and plain ASCII does not need it.
  if (/^[ -~]*$/.test(text)) return text.split('');
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

function emsOf(text: string): number {
  return graphemesOf(text).reduce(
    (ems, grapheme) => ems + (GRAPHEME_EMS.find(([pattern]) => pattern.test(grapheme))?.[1] ?? OTHER_EMS),
    0,
  );
}

/** The lines that `text` would take. Joined, they are the text again. */
export function wrappedLines(text: string, widthEms: number, indentEms = 0): string[] {
  const lines: string[] = [];
  let line = '';
  let usedEms = indentEms;
  const endLine = (): void => {
    lines.push(line);
    [line, usedEms] = ['', 0];
  };
  for (const word of text.match(/[^ \n]+| +|\n/g) ?? []) {
    const isSpace = word.trim() === '';
    const wordEms = emsOf(word);
    if (!isSpace && usedEms > 0 && usedEms + wordEms > widthEms) endLine();
    for (const piece of wordEms > widthEms && !isSpace ? graphemesOf(word) : [word]) {
      const ems = piece === word ? wordEms : emsOf(piece);
      if (!isSpace && usedEms > 0 && usedEms + ems > widthEms) endLine();
      line += piece;
      usedEms += ems;
    }
    if (word === '\n') endLine();
  }
  return line === '' ? lines : [...lines, line];
}

export interface NameBox {
  widthPoints: number;
  heightPoints: number;
  largestPoints: number;
}

/** The largest display type that keeps a name within a box, and the height that it then takes. */
export function fittedName(name: string, box: NameBox): { sizePoints: number; heightPoints: number } {
  const words = name.trim().split(/\s+/);
  const longestWordEms = Math.max(...words.map(emsOf));
  const oneLinePoints = Math.floor(box.widthPoints / DISPLAY_STRETCH / emsOf(words.join(' ')));
  const prefersOneLine = oneLinePoints >= box.largestPoints * ONE_LINE_SHRINK;
  const startPoints = prefersOneLine ? Math.min(oneLinePoints, box.largestPoints) : box.largestPoints;
  for (let sizePoints = startPoints; ; sizePoints--) {
    const widthEms = box.widthPoints / sizePoints / DISPLAY_STRETCH;
    const heightPoints = wrappedLines(words.join(' '), widthEms).length * sizePoints * NAME_LEADING;
    const splitsWord = longestWordEms > widthEms && sizePoints > box.largestPoints * WHOLE_WORD_SHRINK;
    if ((heightPoints <= box.heightPoints && !splitsWord) || sizePoints <= SMALLEST_NAME_POINTS) {
      return { sizePoints, heightPoints };
    }
  }
}
