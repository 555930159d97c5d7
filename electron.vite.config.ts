import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { otherLicences } from './packaging/other-licences';
import { phonePage } from './packaging/phone-page';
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

/** Fetches the two everyday fonts beside the scripts, so that the first screen is laid out and painted only once. */
const preloadFonts: Plugin = {
  name: 'preload-fonts',
  transformIndexHtml: (_html, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => /-latin-(?!ext).*\.woff2$/.test(file))
      .map((href) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'font', crossorigin: true, href },
        injectTo: 'head',
      })),
};

const LICENCES = { fileName: 'licences.md' };

export default defineConfig({
  main: {
    // Its Node build declares a `require` that clashes with the bundler's, for threads that are never used here.
    resolve: { alias: { fflate: 'fflate/browser' } },
    // ws would look for two native helpers, which are not bundled.
    define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
    // One bundle loads in a fraction of the time that its libraries' many files take.
    build: {
      externalizeDeps: false,
      license: LICENCES,
      lib: {
        entry: {
          desktop: 'src-main/desktop.ts',
          cli: 'src-main/cli.ts',
          'battle-worker': 'src-main/commands/battle-worker.ts',
          'library-worker': 'src-main/hosts/library-worker.ts',
        },
      },
    },
  },
  preload: {
    // Here because `npm run dev` builds this too, and seldom again.
    plugins: [phonePage()],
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
      preloadFonts,
    ],
    build: {
      minify: true,
      // The web host serves the same page to any browser, and Safari still needs prefixes.
      cssTarget: ['chrome140', 'firefox140', 'safari18'],
      license: LICENCES,
      rolldownOptions: {
        input: { index: 'src-renderer/index.html', display: 'src-renderer/display.html' },
      },
    },
  },
});
