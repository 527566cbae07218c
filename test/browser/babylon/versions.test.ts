import { Engine } from '@babylonjs/core/Engines/engine.js';
import { BabylonSplitScreen } from 'couchcam/babylon';
import { expect, test, vi } from 'vitest';
import { createWorld } from './world.js';

test('a version that is too old, or lacks a needed internal, is refused, and the scene is left free', () => {
  const { scene, camera } = createWorld({ boxCount: 0 });
  const split = () => new BabylonSplitScreen(scene);
  const version = vi.spyOn(Engine, 'Version', 'get').mockReturnValue('7.53.3');
  expect(split).toThrow('needs Babylon.js 7.54 or later, but this is version 7.53.3');
  version.mockRestore();
  const { _transformMatrix } = camera;
  delete camera._transformMatrix;
  expect(split).toThrow(/lacks Camera._transformMatrix/);
  Object.assign(camera, { _transformMatrix });
  expect(split().scene).toBe(scene);
});
