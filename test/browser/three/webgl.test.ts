import * as THREE from 'three';
import { SunLight } from 'three/addons/lights/SunLight.js';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { describe, test } from 'vitest';
import { cases } from './support/cases';
import { createRenderer, expectViewsToMatch, setUp } from './support/world';

const webGLCases = {
  ...cases,
  'a mirror': {
    build({ scene, floor }) {
      floor.visible = false;
      scene.add(
        new Reflector(floor.geometry.clone().rotateX(Math.PI / 2), { textureWidth: 128, textureHeight: 128 })
          .translateY(-0.5)
          .rotateX(-Math.PI / 2),
      );
    },
  },
  'shadows that are fitted to the camera': {
    build({ scene, sun }) {
      const fitted = new SunLight('#fff', 2.5);
      fitted.position.copy(sun.position);
      fitted.castShadow = true;
      fitted.shadow.mapSize.set(256, 256);
      fitted.shadow.camera.far = 25;
      scene.remove(sun).add(fitted);
    },
  },
  'clipping planes': {
    build: ({ renderer }) => (renderer.clippingPlanes = [new THREE.Plane(new THREE.Vector3(0, -1, 0), 0.4)]),
  },
  'a half-float output buffer': {
    parameters: { outputBufferType: THREE.HalfFloatType },
    build: ({ renderer }) => (renderer.toneMapping = THREE.AgXToneMapping),
  },
};

describe('each view equals the full-screen render from its camera, on both paths', () => {
  test.for(Object.keys(webGLCases))('with %s', async (name) => {
    const { parameters, options, build } = webGLCases[name];
    const game = setUp({ renderer: createRenderer(parameters), ...options });
    build?.(game);
    for (const composite of [false, true]) {
      game.split.configure({ composite });
      await expectViewsToMatch(game, { views: 3 });
    }
  });
});
