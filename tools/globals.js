import { isAbsolute } from 'node:path';

/** Where a classic script finds each engine. */
const globals = {
  '@babylonjs/core': 'BABYLON',
  '@react-three/fiber': 'ReactThreeFiber',
  phaser: 'Phaser',
  'pixi.js': 'PIXI',
  playcanvas: 'pc',
  react: 'React',
  'react-dom': 'ReactDOM',
  three: 'THREE',
};

/** The global that stands for an import, such as `@babylonjs/core/scene.js`. */
export function globalFor(id) {
  // Add-ons import their adapter by its path.
  if (isAbsolute(id)) return 'couchcam';
  const name = Object.keys(globals).find((each) => id === each || id.startsWith(`${each}/`));
  if (!name) throw new Error(`No global is known for ${id}`);
  return globals[name];
}
