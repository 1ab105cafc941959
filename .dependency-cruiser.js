const WINDOW = '^src/renderer'

/** Each layer of the window may import only those after it, and core. */
const LAYERS = ['app', 'features', 'game', 'shared']

/**
 * The folders and files of core and of main, from the top floor down. Each may import only those on
 * lower floors, so there is no cycle between them.
 */
const FLOORS = {
  core: [
    'keys command-search',
    'commands questions',
    'share',
    'lessons',
    'wording',
    'calendar',
    'api',
    'kept progress',
    'training',
    'stats class sheets',
    'solver',
    'reasoning',
    'words settings',
    'game',
    'text',
    'basics country',
  ],
  main: [
    'index',
    'start',
    'session',
    'cli',
    'class sheets stats training',
    'lists',
    'ipc',
    'storage window',
    'disk',
  ],
}

const rule = (name, from, to) => ({ name, severity: 'error', from, to })

function floorRules([part, list]) {
  const floors = list.map((floor) => floor.split(' '))
  const inside = `^src/${part}/`
  const rooms = (names) => `${inside}(${names.join('|')})[/.]`
  return [
    rule(`${part}-gives-each-folder-a-floor`, { path: inside, pathNot: rooms(floors.flat()) }, {}),
    ...floors.flatMap((floor, index) =>
      floor.map((name) =>
        rule(
          `${part}-${name}-imports-downwards`,
          { path: rooms([name]) },
          { path: inside, pathNot: rooms([name, ...floors.slice(index + 1).flat()]) },
        ),
      ),
    ),
  ]
}

export default {
  forbidden: [
    ...Object.entries(FLOORS).flatMap(floorRules),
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
