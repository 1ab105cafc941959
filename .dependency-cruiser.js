const WINDOW = '^src/renderer'

/** Each layer of the window may import only those after it, and core. */
const LAYERS = ['app', 'features', 'game', 'shared']

const rule = (name, from, to) => ({ name, severity: 'error', from, to })

export default {
  forbidden: [
    rule('no-cycle', { path: WINDOW }, { circular: true }),
    ...LAYERS.slice(1).map((layer, index) =>
      rule(
        `${layer}-imports-downwards`,
        { path: `${WINDOW}/${layer}/` },
        { path: `${WINDOW}/(${LAYERS.slice(0, index + 1).join('|')})/` },
      ),
    ),
    rule(
      'features-do-not-import-each-other',
      { path: `${WINDOW}/features/([^/]+)/` },
      { path: `${WINDOW}/features/[^/]+/`, pathNot: `${WINDOW}/features/$1/` },
    ),
    rule(
      'the-board-imports-no-state',
      { path: `${WINDOW}/shared/board/` },
      {
        path: `${WINDOW}/shared/(services\\.ts|[^/]+\\.svelte\\.ts|words\\.ts|speech/|dialogs/|solver/)`,
      },
    ),
  ],
  options: {
    includeOnly: '^src/',
    // Types count too: a type that comes from above ties the layers together as well.
    tsPreCompilationDeps: true,
  },
}
