import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const source = fileURLToPath(new URL('../src', import.meta.url));

/** The folders of `src`, each of which may import only those before it. `.` is the files at the top. */
const ORDER = [
  ['support', 'geometry', 'views', 'options', 'projection', 'context', 'targets', 'confiner'],
  ['layout', 'framing', 'transition', 'behaviours', 'tiling', 'frame', 'services', '.'],
  ['presets', 'adapter', 'labels', 'adapters'],
].flat();

/** What an adapter may import from outside its own folder: what anyone else's adapter could. */
const PUBLIC = ['index.js', 'adapter/index.js'];
const BUILT_ON = { 'react-three': ['adapters/three/index.js'] };
/** What add-ons may import besides. They see no more of their adapter than a game does. */
const forAddons = (engine) => [
  `adapters/${engine}/index.js`,
  'labels/index.js',
  ...(BUILT_ON[engine] ?? []).map((entry) => entry.replace('index.js', 'addons/index.js')),
];

const pathOf = (file) => relative(source, file).split(sep).join('/');
const folderOf = (path) => (path.includes('/') ? path.split('/')[0] : '.');

/** Why one file may not import another, if it may not. Both paths are from `src`. */
function problemWith(importer, imported) {
  const [from, to] = [folderOf(importer), folderOf(imported)];
  if (from === 'adapters') {
    const [, engine, part] = importer.split('/');
    const isAddon = part === 'addons';
    const entries = [...PUBLIC, ...(BUILT_ON[engine] ?? [])];
    if (isAddon) entries.push(...forAddons(engine));
    const ownFolder = isAddon ? `adapters/${engine}/addons/` : `adapters/${engine}/`;
    if (entries.includes(imported) || imported.startsWith(ownFolder)) return undefined;
    return `An adapter may import only its own folder, ${entries.map((entry) => `src/${entry}`).join(' and ')}`;
  }
  if (ORDER.includes(to) && ORDER.indexOf(to) <= ORDER.indexOf(from)) return undefined;
  return `src/${from} may import only earlier folders, and src/${to} is not one`;
}

/**
 * An oxlint plugin with one rule. It keeps folders from importing each other in a circle, even for types, and keeps
 * adapters to the public entries.
 */
export default {
  meta: { name: 'couchcam' },
  rules: {
    'folder-order': {
      create(context) {
        const { filename } = context;
        const check = ({ source: node }) => {
          if (!node?.value?.startsWith('.')) return;
          const message = problemWith(pathOf(filename), pathOf(join(dirname(filename), node.value)));
          if (message) context.report({ node, message });
        };
        const kinds = [
          'ImportDeclaration',
          'ImportExpression',
          'ExportNamedDeclaration',
          'ExportAllDeclaration',
          'TSImportType',
        ];
        return Object.fromEntries(kinds.map((kind) => [kind, check]));
      },
    },
  },
};
