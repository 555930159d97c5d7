// Rewrites the font data that printable pages embed. As JSON it loads with or without a bundler.
import { readFileSync, writeFileSync } from 'node:fs';

const FONTS = [
  {
    family: 'Alfa Slab One',
    weight: '400',
    folder: 'node_modules/@fontsource/alfa-slab-one',
    file: (subset) => `alfa-slab-one-${subset}-400-normal.woff2`,
    subsets: ['latin-ext', 'latin'],
  },
  {
    family: 'Source Sans 3',
    weight: '200 900',
    folder: 'node_modules/@fontsource-variable/source-sans-3',
    file: (subset) => `source-sans-3-${subset}-wght-normal.woff2`,
    subsets: ['cyrillic', 'greek', 'latin-ext', 'latin'],
  },
];

const faces = FONTS.flatMap(({ family, weight, folder, file, subsets }) =>
  subsets.map((subset) => ({
    family,
    weight,
    unicodeRange: JSON.parse(readFileSync(`${folder}/unicode.json`, 'utf8'))[subset],
    woff2Base64: readFileSync(`${folder}/files/${file(subset)}`, 'base64'),
  })),
);

writeFileSync('src-core/print/pages/font-faces.json', `${JSON.stringify(faces, null, 2)}\n`);
