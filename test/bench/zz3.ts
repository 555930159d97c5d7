import { build } from 'vite';
import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
const r = await build({
  configFile: false,
  root: 'src-renderer',
  logLevel: 'error',
  plugins: [svelte({ configFile: false })],
  build: {
    write: false,
    target: ['chrome110', 'firefox115', 'safari16'],
    rolldownOptions: {
      input: 'src-renderer/phone.html',
      treeshake: {
        manualPureFunctions: ['z'],
        moduleSideEffects: [{ test: /[\\/](src-core|rules-data)[\\/]/, sideEffects: false }],
      },
    },
  },
});
for (const c of r.output)
  if (c.type === 'chunk') console.log(c.fileName, gzipSync(c.code, { level: 9 }).length);
