import js from '@eslint/js'
import { defineConfig, globalIgnores } from 'eslint/config'
import svelte from 'eslint-plugin-svelte'
import globals from 'globals'
import { builtinModules } from 'node:module'
import ts from 'typescript-eslint'

const node = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Only main has Node.' }
const electron = { regex: '^electron($|[/-])', message: 'Only main and preload have Electron.' }

/** Keeps one part of src/ from importing the parts beside it, and whatever else is listed. */
function importsOf(part, ...banned) {
  const others = ['main', 'preload', 'renderer'].filter((other) => other !== part)
  const sideways = {
    regex: `^(\\.\\./)+(src/)?(${others.join('|')})(/|$)`,
    message: 'Imports point one way: main, preload and renderer import core, never each other.',
  }
  return {
    files: [`src/${part}/**/*.{ts,svelte}`],
    rules: { 'no-restricted-imports': ['error', { patterns: [sideways, ...banned] }] },
  }
}

const clock = 'Core has no clock: take the time as an argument.'

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'src/core/solver/wasm.js']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker finds unknown names, and knows the DOM's types too.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['{src,scripts}/**/*.{ts,svelte}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  importsOf('main'),
  {
    files: ['src/main/**'],
    ignores: ['src/main/window/file-dialogs.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['showOpenDialog', 'showSaveDialog'].map((property) => ({
          property,
          message: 'Use window/file-dialogs.ts, which also serves those who play by ear.',
        })),
      ],
    },
  },
  importsOf('preload', node),
  importsOf('renderer', node, electron),
  importsOf('core', node, electron, { regex: '^svelte', message: 'Core draws nothing.' }),
  {
    files: ['src/core/**'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document', 'performance'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: clock },
        { object: 'Math', property: 'random', message: 'Randomness in core is seeded.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: clock },
        { selector: 'CallExpression[callee.name="Date"]', message: clock },
      ],
    },
  },
  // Playwright reads a fixture's needs from its first parameter, which may be `{}`.
  { files: ['test/e2e/**'], rules: { 'no-empty-pattern': 'off' } },
)
