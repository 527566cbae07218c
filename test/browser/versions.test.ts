/** @module-tag smoke */
import { expect, inject, test } from 'vitest';

/** Asks each engine, as the tests load it, which version it is. */
const askVersion = {
  three: async () => `0.${(await import('three')).REVISION}.0`,
  react: async () => (await import('react')).version,
  'pixi.js': async () => (await import('pixi.js')).VERSION,
  phaser: async () => (await import('phaser')).default.VERSION,
  playcanvas: async () => (await import('playcanvas')).version,
  '@babylonjs/core': async () => (await import('@babylonjs/core/Engines/engine.js')).Engine.Version,
};
const versions = inject('versions');

test.for(Object.keys(askVersion))('the tests load the chosen version of %s', async (engine) => {
  expect(await askVersion[engine]()).toBe(versions[engine]);
});

test('React Three Fiber is of the chosen major version, and uses the same three.js', async () => {
  const [fiber, three] = await Promise.all([import('@react-three/fiber'), import('three')]);
  // Fiber states no version, but 9 dropped this export.
  expect('render' in fiber).toBe(versions['@react-three/fiber'].startsWith('8.'));
  const root = fiber.createRoot(document.createElement('canvas'));
  await root.configure({ frameloop: 'never', size: { width: 8, height: 8, top: 0, left: 0 } });
  expect(root.render(null).getState().scene).toBeInstanceOf(three.Scene);
  root.unmount();
});
