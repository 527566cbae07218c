import { readFileSync } from 'node:fs';

const { exports } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));

export default {
  name: 'API reference',
  entryPoints: Object.values(exports)
    .filter((built) => built.endsWith('.js'))
    .map((built) => built.replace(/dist(.*)\.js$/, 'src$1.ts')),
  plugin: ['typedoc-plugin-markdown', 'typedoc-vitepress-theme', './tools/typedoc-plugin.js'],
  out: 'docs/api',
  sidebar: { autoConfiguration: false },
  hideBreadcrumbs: true,
  readme: 'none',
  // One page for each subpath, so that the site is quick to build, and a page can be searched whole.
  router: 'module',
  sort: ['required-first', 'source-order'],
  groupOrder: ['Classes', 'Functions', 'Constructors', 'Properties', 'Accessors', '*'],
  disableSources: true,
  excludeExternals: true,
  excludeInternal: true,
  excludeProtected: true,
  skipErrorChecking: true,
  useCodeBlocks: true,
  expandObjects: true,
  expandParameters: true,
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  tableColumnSettings: { hideInherited: true, hideOverrides: true, hideModifiers: true },
};
