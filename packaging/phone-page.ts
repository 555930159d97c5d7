import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, type Plugin } from 'vite';

/** A browser takes nothing better than gzip over plain http. */
const compress: Plugin = {
  name: 'compress',
  writeBundle({ dir }, bundle) {
    for (const file of Object.values(bundle)) {
      if (!/\.(html|js|css)$/.test(file.fileName)) continue;
      const content = file.type === 'chunk' ? file.code : file.source;
      writeFileSync(`${dir}/${file.fileName}.gz`, gzipSync(content, { level: 9 }));
    }
  },
};

/**
 * Builds `out/phone/`: `phone.html` and `assets/`, with a `.gz` beside each text file. It is a build of its own, so that
 * it splits none of the laptop's chunks, and the phone server has a folder with nothing else in it.
 */
export function phonePage(): Plugin {
  return {
    name: 'phone-page',
    async closeBundle() {
      await build({
        configFile: false,
        root: 'src-renderer',
        logLevel: 'error',
        plugins: [svelte({ configFile: false }), compress],
        build: {
          outDir: '../out/phone',
          emptyOutDir: true,
          target: ['chrome110', 'firefox115', 'safari16'],
          license: { fileName: 'licences.md' },
          reportCompressedSize: false,
          rolldownOptions: { input: 'src-renderer/phone.html' },
        },
      });
    },
  };
}
