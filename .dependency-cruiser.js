const SKEDADDLE = 'src-core/games/skedaddle';

/** The folders of each tree, lowest first. A folder may import only those before it, and none of its tree's own files. */
const LAYERS = {
  'src-core':
    'numbers.ts words.ts geometry reading engine table pictures camera games phones rulebook campaign formats print host',
  [SKEDADDLE]: 'state events rules posse turn actions effects by-hand scenario flow computer',
  'src-renderer': 'ui services table features screens app',
  'src-renderer/features':
    'play characters rules battle-table battle scenarios layouts forecast backdrop camera map-import display phones',
};

/** Top layers that play their tree's game from outside, and so may import its own files too. */
const PLAYERS = [`${SKEDADDLE}/computer`];

/** Trees whose folders never import each other. */
const ISLANDS = ['src-core/games', 'src-core/games/saloon', 'src-renderer/screens'];

function layerRules([tree, names]) {
  const layers = names.split(' ');
  return [
    ...layers
      .filter((layer) => !PLAYERS.includes(`${tree}/${layer}`))
      .map((layer, index) => ({
        name: `layers: ${tree}/${layer}`,
        from: { path: `^${tree}/${layer}(/|$)` },
        to: { path: `^${tree}/`, pathNot: `^${tree}/(${layers.slice(0, index + 1).join('|')})(/|$)` },
      })),
    {
      name: `a new folder in ${tree} needs its place in LAYERS`,
      from: {},
      to: { path: `^${tree}/[^/]+/`, pathNot: `^${tree}/(${layers.join('|')})/` },
    },
  ];
}

function islandRule(tree) {
  return {
    name: `islands: ${tree}`,
    from: { path: `^${tree}/([^/]+)/` },
    to: { path: `^${tree}/[^/]+/`, pathNot: `^${tree}/$1/` },
  };
}

function onlyIn(name, modules, folder) {
  return { name, from: { pathNot: `^${folder}/` }, to: { path: modules } };
}

const rules = [
  { name: 'no cycle between files', from: {}, to: { circular: true } },
  { name: 'no cycle between folders', scope: 'folder', from: {}, to: { circular: true } },
  ...Object.entries(LAYERS).flatMap(layerRules),
  ...ISLANDS.map(islandRule),
  {
    name: 'the shared parts and the Konva table know no game',
    from: { path: '^src-renderer/(ui|table)/' },
    to: { path: '^src-core/(games|rulebook|campaign)/' },
  },
  onlyIn('only src-main uses src-main', '^src-main/', 'src-main'),
  onlyIn('only src-renderer uses src-renderer', '^src-renderer/', 'src-renderer'),
  onlyIn('Electron belongs in src-main', 'node_modules/electron/|^electron/', 'src-main'),
  onlyIn('Svelte belongs in src-renderer', 'node_modules/(@lucide/)?svelte/', 'src-renderer'),
  onlyIn('Konva belongs in src-renderer/table', 'node_modules/konva/', 'src-renderer/table'),
  { name: 'Node belongs in src-main', from: { pathNot: '^src-main/' }, to: { dependencyTypes: ['core'] } },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    // An import of a type ties two folders together as much as any other.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'svelte', 'default'] },
  },
};
