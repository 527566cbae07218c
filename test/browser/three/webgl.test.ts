/** @module-tag slow */
import * as THREE from 'three';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { describe, expect, test, vi } from 'vitest';
import { cases } from './support/cases';
import {
  addMesh,
  checker,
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
  'a weapon that clears the depths': {
    build({ boxes: [box] }) {
      Object.assign(box, {
        renderOrder: 1,
        frustumCulled: false,
        onBeforeRender: (renderer) => renderer.clearDepth(),
      });
      box.scale.set(30, 0.2, 1);
    },
  },
  'silhouettes behind walls': {
    build({ scene }) {
      const material = new THREE.MeshBasicMaterial({ depthFunc: THREE.GreaterDepth, depthWrite: false });
      addMesh(scene, new THREE.BoxGeometry(40, 0.1, 40), material, 0, -0.2, 0).renderOrder = 1;
    },
  },
  'a second coat on equal depths': {
    build({ boxes }) {
      const coat = new THREE.MeshBasicMaterial({ depthFunc: THREE.EqualDepth, transparent: true });
      for (const box of boxes) box.add(new THREE.Mesh(box.geometry, coat));
    },
  },
  'a fade on the near plane': {
    build({ scene }) {
      const material = new THREE.ShaderMaterial({
        vertexShader: 'void main() { gl_Position = vec4(position.xy, -1, 1); }',
        fragmentShader: 'void main() { gl_FragColor = vec4(1, 0, 0, 0.4); }',
        transparent: true,
      });
      addMesh(scene, new THREE.PlaneGeometry(2, 2), material, 0, 0, 0).frustumCulled = false;
    },
  },
  'a background with logarithmic depth': {
    parameters: { logarithmicDepthBuffer: true },
    build: ({ scene }) => (scene.background = checker()),
  },
  'a background with reversed depth': {
    parameters: reversedDepth,
    build: ({ scene }) => (scene.background = checker()),
  },
  'no depth buffer': { parameters: { depth: false } },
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

test.for([
  ['an ordinary scene', {}, 0],
  ...['a cube background', 'materials with no depth test', 'transmission', 'reversed depth'].map((name) => [
    name,
    cases[name],
    0,
  ]),
  ['a weapon that clears the depths', webGLCases['a weapon that clears the depths'], 0],
  ['silhouettes behind walls', webGLCases['silhouettes behind walls'], 2],
  ['no depth buffer', webGLCases['no depth buffer'], 2],
])(
  'the canvas is copied only where a mask cannot guard the neighbours: %s',
  ([, { parameters, build }, copies]) => {
    const game = setUp({ renderer: createRenderer(parameters) });
    build?.(game);
    const copy = vi.spyOn(game.renderer.getContext(), 'copyTexSubImage2D');
    expect(game.split.render(0).views).toHaveLength(3);
    expect(copy).toHaveBeenCalledTimes(copies);
  },
);

test('composited views share two textures, however many there are', () => {
  const texturesWith = (options) => {
    const { split, renderer } = setUp({ count: 5, ...options });
    split.render(0);
    return renderer.info.memory.textures;
  };
  expect(texturesWith({ composite: true }) - texturesWith({})).toBe(2);
});
