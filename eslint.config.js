import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const main = { regex: '/src-main/', message: 'Only src-main may use src-main.' };
const renderer = { regex: '/src-renderer/', message: 'Only src-renderer may use src-renderer.' };
const node = { regex: '^(node:|electron($|/))', message: 'Node and Electron belong in src-main.' };
const ui = { regex: '^svelte($|/)', message: 'Svelte belongs in src-renderer.' };
const konva = { regex: '^konva($|/)', message: 'Konva belongs in src-renderer/table.' };

function forbidImports(folder, patterns) {
  return {
    files: [`${folder}/**/*.{ts,svelte}`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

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
  forbidImports('src-core', [main, renderer, node, ui, konva]),
  forbidImports('src-main', [renderer, ui, konva]),
  forbidImports('src-renderer', [main, node, konva]),
  forbidImports('src-renderer/table', [main, node]),
);
