import faces from './font-faces.json' with { type: 'json' };

/** "U+0400-045F,U+2116" as a character class. */
function rangePattern(unicodeRange: string): RegExp {
  const ranges = unicodeRange.replace(/U\+|,/g, (mark) => (mark === ',' ? ' ' : ''));
  return new RegExp(`[${ranges.replace(/([0-9A-F]+) ?/g, '\\u{$1}')}]`, 'u');
}

/** Embeds only the alphabets that `text` uses. The system's fonts supply CJK and emoji. */
export function fontFacesFor(text: string): string {
  return faces
    .filter(({ unicodeRange }) => rangePattern(unicodeRange).test(text))
    .map(
      ({ family, weight, unicodeRange, woff2Base64 }) =>
        `@font-face { font-family: '${family}'; font-weight: ${weight}; unicode-range: ${unicodeRange}; ` +
        `src: url(data:font/woff2;base64,${woff2Base64}) format('woff2'); }`,
    )
    .join('\n');
}
