import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { IS_ROOT } from './src-main/launch-options';

if (IS_ROOT) process.env.NO_SANDBOX = '1';

export default defineConfig({
  main: {
    build: { lib: { entry: { desktop: 'src-main/desktop.ts', cli: 'src-main/cli.ts' } } },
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
      rolldownOptions: { input: { index: 'src-renderer/index.html', display: 'src-renderer/display.html' } },
    },
  },
});
