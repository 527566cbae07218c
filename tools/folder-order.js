import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const source = fileURLToPath(new URL('../src', import.meta.url));

/** The folders of `src`, each of which may import only those before it. `.` is the files at the top. */
const ORDER = [
  ['support', 'geometry', 'views', 'options', 'projection', 'context', 'targets', 'confiner'],
  ['layout', 'framing', 'transition', 'behaviours', 'tiling', 'frame', 'services', '.'],
  ['adapter', 'adapters'],
].flat();

const folderOf = (file) => relative(source, dirname(file)).split(sep)[0] || '.';

/** An oxlint plugin with one rule, which keeps folders from importing each other in a circle, even for types. */
export default {
  meta: { name: 'couchcam' },
  rules: {
    'folder-order': {
      create(context) {
        const from = folderOf(context.filename);
        const check = ({ source: node }) => {
          if (!node?.value?.startsWith('.')) return;
          const to = folderOf(join(dirname(context.filename), node.value));
          if (ORDER.includes(to) && ORDER.indexOf(to) <= ORDER.indexOf(from)) return;
          context.report({
            node,
            message: `src/${from} may import only earlier folders, and src/${to} is not one`,
          });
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
