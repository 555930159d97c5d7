import { posix, relative, sep } from 'node:path';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import structure from './.dependency-cruiser.js';

function breaks({ from, to }, importer, imported) {
  const match = new RegExp(from.path ?? '').exec(importer);
  const fits = (pattern, path) =>
    pattern !== undefined && new RegExp(pattern.replace('$1', match[1])).test(path);
  return match && !fits(from.pathNot, importer) && fits(to.path, imported) && !fits(to.pathNot, imported);
}

/** dependency-cruiser reads a component once compiled, when its imports of types are gone. This holds them to its rules. */
const layers = {
  create: (context) => ({
    ImportDeclaration(node) {
      const importer = relative(import.meta.dirname, context.filename).replaceAll(sep, '/');
      const { value } = node.source;
      const imported = value.startsWith('.') ? posix.join(importer, '..', value) : `node_modules/${value}/`;
      const broken = structure.forbidden.find((rule) => breaks(rule, importer, imported));
      if (broken) context.report({ node, message: broken.name });
    },
  }),
};

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  typescript.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  { files: ['*.js'], languageOptions: { globals: globals.node } },
  { files: ['src-renderer/**/*.{ts,svelte}'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  {
    files: ['src-*/**/*.{ts,svelte}'],
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['**/*.svelte'],
    plugins: { structure: { rules: { layers } } },
    rules: { 'structure/layers': 'error' },
  },
);
