import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { IS_ROOT } from './src-main/launch-options';

if (IS_ROOT) process.env.NO_SANDBOX = '1';

export default defineConfig({
  main: {
    // One bundle loads in a fraction of the time that its libraries' many files take.
    build: {
      externalizeDeps: false,
      lib: { entry: { desktop: 'src-main/desktop.ts', cli: 'src-main/cli.ts' } },
    },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { lib: { entry: 'src-main/preload.ts', formats: ['cjs'] } },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [svelte({ configFile: false })],
    build: {
      minify: true,
      rolldownOptions: {
        input: { index: 'src-renderer/index.html', display: 'src-renderer/display.html' },
        // Has V8 compile the script whole and off the main thread, so that all of it is cached for the next launch.
        output: { postBanner: '//# allFunctionsCalledOnLoad' },
      },
    },
  },
});
