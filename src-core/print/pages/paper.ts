export const PAPERS = {
  a4: { name: 'A4', widthPoints: 595.28, heightPoints: 841.89 },
  letter: { name: 'Letter', widthPoints: 612, heightPoints: 792 },
} as const;

export type Paper = keyof typeof PAPERS;

export const MARGIN_POINTS = 36;

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO'];

/** The paper most likely to be in the printer, for a language tag such as "en-US". */
export function usualPaper(language: string): Paper {
  return LETTER_REGIONS.includes(new Intl.Locale(language).region ?? '') ? 'letter' : 'a4';
}
