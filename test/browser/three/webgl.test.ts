import * as THREE from 'three';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { describe, test } from 'vitest';
import { cases } from './support/cases';
import {
  createRenderer,
  expectViewsToMatch,
  height,
  reversedDepth,
  revision,
  setUp,
  width,
} from './support/world';

const { SunLight } = await import('three/addons/lights/SunLight.js');

const webGLCases = {
  ...cases,
  'a mirror': {
    // Earlier, three.js gets the full-screen render itself wrong. Mirrors have a test of their own too.
    since: 187,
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
    since: 186,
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
    since: 182,
    parameters: { outputBufferType: THREE.HalfFloatType },
    build: ({ renderer }) => (renderer.toneMapping = THREE.AgXToneMapping),
  },
};

describe('each view equals the full-screen render from its camera, on both paths', () => {
  const names = Object.keys(webGLCases).filter((name) => revision >= (webGLCases[name].since ?? 0));
  test.for(names)('with %s', async (name) => {
    const { parameters, options, build } = webGLCases[name];
    const game = setUp({ renderer: createRenderer(parameters), ...options });
    build?.(game);
    for (const composite of [false, true]) {
      game.split.configure({ composite });
      await expectViewsToMatch(game, { views: 3 });
    }
  });
});

test.for([
  ['a plain target', {}, {}],
  ['a multisampled target with a stencil', {}, { samples: 4, stencilBuffer: true }],
  ['reversed depth', reversedDepth, {}],
])(
  'an effect over the whole screen reads each view’s own depth, with %s',
  async ([, parameters, settings]) => {
    const game = setUp({ renderer: createRenderer(parameters), near: 0.1, divider: { width: 1 } });
    const { split, renderer, scene } = game;
    const depthTexture = new THREE.DepthTexture(
      width,
      height,
      settings.stencilBuffer ? THREE.UnsignedInt248Type : THREE.FloatType,
    );
    if (settings.stencilBuffer) depthTexture.format = THREE.DepthStencilFormat;
    const target = new THREE.WebGLRenderTarget(width, height, { depthTexture, ...settings });
    const quad = new FullScreenQuad(
      new THREE.ShaderMaterial({
        uniforms: { depths: { value: depthTexture } },
        vertexShader:
          'varying vec2 place; void main() { place = uv; gl_Position = vec4(position.xy, 0.5, 1); }',
        fragmentShader: `uniform sampler2D depths; varying vec2 place; void main() {
        float depth = texture2D(depths, place).r;
        gl_FragColor = vec4(30.0 * depth, 30.0 - 30.0 * depth, 0, 1);
      }`,
      }),
    );
    const showDepth = (draw) => {
      renderer.setRenderTarget(target);
      const result = draw();
      renderer.setRenderTarget(null);
      quad.render(renderer);
      return result;
    };
    for (const composite of [false, true]) {
      split.configure({ composite });
      await expectViewsToMatch(
        { ...game, split: { render: () => showDepth(() => split.render(0)) } },
        { views: 3, draw: (camera) => showDepth(() => renderer.render(scene, camera)) },
      );
    }
  },
);
