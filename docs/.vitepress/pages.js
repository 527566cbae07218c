/** The pages in `docs`, in the order of the sidebar. The site has no others. */
export const sections = {
  'Start here': ['tutorial', 'concepts', 'install', 'comparison'],
  'Your engine': [
    'canvas',
    'three',
    'react-three',
    'babylon',
    'playcanvas',
    'pixi',
    'phaser',
    'other-engines',
  ],
  'Your game': ['top-down', 'platformer', 'rooms', 'racing', 'third-person', 'recipes'],
  Reference: ['layouts', 'camera', 'rigs', 'directing', 'services', 'labels', 'core', 'adapter'],
  Background: ['how-it-works', 'performance', 'limits'],
};

export const pages = Object.values(sections).flat();
export const projectPages = ['CONTRIBUTING', 'CHANGELOG'];

/** VitePress publishes all the Markdown that it is not told to leave out, so these globs match all but the manual. */
export const unpublished = [
  `!(README|${projectPages.join('|')}).md`,
  '!(docs)/**/*.md',
  `docs/!(${pages.join('|')}).md`,
  'docs/!(api)/**/*.md',
];
