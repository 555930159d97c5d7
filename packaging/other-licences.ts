import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { devDependencies } from '../package.json';

/** Bundled packages that name the MIT licence and carry no file of it. */
const MIT_HOLDERS = {
  seedrandom: '2019 David Bau',
  'Alea, in seedrandom': '2010 Johannes Baagøe',
  'sirv and @polka/url': 'Luke Edwards',
};

/** The notices that Vite's `build.license` misses. Fonts are among them, because a stylesheet imports those. */
export function otherLicences(): Plugin {
  return {
    name: 'other-licences',
    generateBundle() {
      const fonts = Object.keys(devDependencies)
        .filter((name) => name.startsWith('@fontsource'))
        .map((name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`);
      const mit = readFileSync('LICENSE', 'utf8');
      const libraries = Object.entries(MIT_HOLDERS).map(
        ([name, holder]) => `## ${name}\n\n${mit.replace(/^Copyright.*/m, `Copyright (c) ${holder}`)}`,
      );
      const codec = readFileSync('node_modules/@jsquash/jpeg/codec/LICENSE.codec.md', 'utf8');
      const jpeg = `## MozJPEG, in @jsquash/jpeg\n\nThis software is based in part on the work of the Independent JPEG Group.\n\n${codec}`;
      const source = ['# Fonts and other notices', ...fonts, ...libraries, jpeg].join('\n\n');
      this.emitFile({ type: 'asset', fileName: 'other-licences.md', source });
    },
  };
}
