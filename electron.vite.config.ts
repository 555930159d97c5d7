import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { otherLicences } from './packaging/other-licences';
import { IS_ROOT } from './src-main/launch-options';

if (IS_ROOT) process.env.NO_SANDBOX = '1';

/** Has V8 compile each script whole and off the main thread, so that all of it is cached for the next launch. */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    // The hint counts only on the first line, where Vite puts code of its own.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

const LICENCES = { fileName: 'licences.md' };

export default defineConfig({
  main: {
    // One bundle loads in a fraction of the time that its libraries' many files take.
    build: {
      externalizeDeps: false,
      license: LICENCES,
      lib: { entry: { desktop: 'src-main/desktop.ts', cli: 'src-main/cli.ts' } },
    },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { lib: { entry: 'src-main/preload.ts', formats: ['cjs'] } },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [
      svelte({ configFile: false }),
      {
        // The script picks the theme, so a paint before it would flash the wrong one. Vite drops this from the source.
        name: 'paint-after-script',
        transformIndexHtml: (html) => html.replace('<script type="module"', '$& blocking="render"'),
      },
      otherLicences(),
      compileEagerly,
    ],
    build: {
      minify: true,
      license: LICENCES,
      rolldownOptions: {
        input: { index: 'src-renderer/index.html', display: 'src-renderer/display.html' },
      },
    },
  },
});
