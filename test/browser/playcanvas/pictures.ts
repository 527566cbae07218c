import * as pc from 'playcanvas';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isRed } from '../support/colors.js';
import { comparePixels, countPixels, readPixels } from '../support/pixels.js';
import { add, colorOf, unlit } from './engine.js';
import { countCalls, createWorld, lit } from './world.js';

/** Something beside each player that reaches into the boxes of the other views. */
const besideEach = ({ players, box }, material, more) =>
  players.map((player) => box(material, [0, 1, 0], [60, 0.5, 0.5], more, player));

function addSky({ app }) {
  const texels = Uint8Array.from({ length: 4 * 16 }, (_, at) => (at % 4 === 3 ? 255 : (at * 53) % 256));
  const levels = [Array(6).fill(texels)];
  const settings = { width: 4, height: 4, cubemap: true, mipmaps: false, levels };
  app.scene.skybox = new pc.Texture(app.graphicsDevice, settings);
  onTestFinished(() => void (app.scene.skybox = null));
}

/** Each adds to the world, and gives the number of views that must go through a texture. */
const features = {
  'a sky': (world) => (addSky(world), 0),
  'a material that ignores depth'(world) {
    besideEach(world, unlit('#ff0000', { depthTest: false, blendType: pc.BLEND_NORMAL, opacity: 0.5 }));
    return 0;
  },
  'a layer that clears depth'(world) {
    besideEach(world, unlit('#ff0000'), { layers: [world.addLayer({ clearDepthBuffer: true }).id] });
    return 0;
  },
  "the game's own stencil"(world) {
    const stencil = (settings) => {
      const both = new pc.StencilParameters({ ref: 1, ...settings });
      return { stencilFront: both, stencilBack: both };
    };
    besideEach(world, unlit('#00ff00', stencil({ zpass: pc.STENCILOP_REPLACE })));
    const material = unlit('#ff0000', stencil({ func: pc.FUNC_NOTEQUAL }));
    const layers = [world.addLayer().id];
    for (const player of world.players) world.box(material, [0, 2, 0], [60, 0.2, 3], { layers }, player);
    return 0;
  },
  'a layer that clears the stencil'(world) {
    const layers = [world.addLayer({ clearStencilBuffer: true }).id];
    besideEach(world, unlit('#ff0000', { depthTest: false }), { layers });
    return 3;
  },
  'a layer that clears the colour'(world) {
    const layers = [world.addLayer({ clearColorBuffer: true }).id];
    // The layer clears again before its transparent part.
    const blended = { blendType: pc.BLEND_NORMAL };
    besideEach(world, unlit('#ff0000', blended), { layers });
    for (const player of world.players)
      world.box(unlit('#00ff00', blended), [0, 3, 0], [1, 1, 1], { layers }, player);
    return 3;
  },
  "the camera's fog and tone mapping"({ camera, truth }) {
    const fog = Object.assign(new pc.FogParams(), {
      type: pc.FOG_LINEAR,
      color: colorOf('#ff8000'),
      end: 30,
    });
    for (const each of [camera, truth]) Object.assign(each, { fog, toneMapping: pc.TONEMAP_ACES });
    return 0;
  },
};

async function expectFeature(name, device) {
  const world = await createWorld(device);
  const composited = features[name](world);
  const split = world.start();
  await world.expectViewsToMatch(split);
  const targets = split.frame.views.map((view) => split.cameraFor(view).renderTarget).filter(Boolean);
  expect(targets).toHaveLength(composited);
  expect(new Set(targets).size).toBeLessThan(2);
}

describe('each view equals the full-screen render', () => {
  test.for(Object.keys(features))('with %s', (name) => expectFeature(name));

  test('with anti-aliasing, in place and through a texture', async () => {
    const world = await createWorld({ antialias: true });
    const split = world.start();
    await world.expectViewsToMatch(split);
    // One resolve of the canvas, at the end of the frame.
    expect(countCalls(world.app.graphicsDevice.gl, 'blitFramebuffer', world.shoot)).toBe(1);
    split.configure({ composite: true });
    await world.expectViewsToMatch(split);
  });

  test('on a canvas with no stencil buffer', async () => {
    const world = await createWorld({ stencil: false });
    features['a material that ignores depth'](world);
    const split = world.start();
    world.shoot();
    await world.expectViewsToMatch(split);
  });

  test('with refraction', async () => {
    const world = await createWorld();
    for (const each of [world.camera, world.truth]) each.requestSceneColorMap(true);
    const glass = { useDynamicRefraction: true, refraction: 1, thickness: 3, blendType: pc.BLEND_NORMAL };
    besideEach(world, lit('#ffffff', { ...glass, useMetalness: true, gloss: 0.6 }));
    await world.expectViewsToMatch(world.start());
  });

  test('with what hangs from the camera, which then goes back', async () => {
    const { camera, box, start, shoot, expectViewsToMatch, truth } = await createWorld();
    camera.entity.setPosition(500, 0, 0);
    const weapon = box(unlit('#ff0000'), [0.2, -0.2, -2], [0.3, 0.2, 1], {}, camera.entity);
    const split = start();
    shoot();
    expect(weapon.getPosition().x).toBeCloseTo(500.2);
    const image = await expectViewsToMatch(split, () => weapon.reparent(truth.entity));
    expect(countPixels(image, isRed)).toBeGreaterThan(300);
  });

  test.for(['a sky', 'a material that ignores depth', 'a layer that clears the colour'])(
    'on WebGPU, with %s',
    { tags: 'repeat' },
    async (name) => {
      const device = { deviceTypes: ['webgpu'], antialias: true };
      await expectFeature(name, device);
      expect((await createWorld(device)).app.graphicsDevice.isWebGPU).toBe(true);
    },
  );

  test('on WebGPU, dividers and a translucent inset are as on WebGL', { tags: 'repeat' }, async () => {
    const images = [];
    for (const device of [{}, { deviceTypes: ['webgpu'], antialias: false }]) {
      const { start, shoot, box, level } = await createWorld(device);
      // The two differ in which pixels a box's edge covers, so no edge is shown.
      for (const render of level.findComponents('render')) render.enabled = false;
      const floor = box(unlit('#00ff00'), [0, 5000, 0], [900, 0.1, 900]);
      const insets = [
        { follow: floor, rig: { distance: 1, height: 20 }, opacity: 0.5, size: 0.4, cornerRadius: 8 },
      ];
      start({ insets, divider: { width: 4, color: '#ff000080' } });
      images.push(shoot());
    }
    expect(countPixels(images[1], (_red, green) => Math.abs(green - 160) < 3)).toBeGreaterThan(1000);
    expect(comparePixels(...images, { tolerance: 3 }).different).toBeLessThan(20);
  });
});

test('a view draws only what is near its polygon', async () => {
  const { app, start, shoot, box, players } = await createWorld();
  const split = start();
  shoot();
  const { frame } = split;
  const view = frame.viewOf(players[0]);
  const { x, y, width, height } = view.box;
  // A corner of its box that is well inside another view.
  const corner = [x + 1, x + width - 1]
    .flatMap((x) => [y + 1, y + height - 1].map((y) => ({ x, y })))
    .find(({ x, y }) =>
      [-8, 8].every((dx) => [-8, 8].every((dy) => !view.contains({ x: x + dx, y: y + dy }))),
    );
  const { origin, direction } = view.screenToRay(corner);
  const place = ['x', 'y', 'z'].map((axis) => origin[axis] + 5 * direction[axis]);
  const countDraws = () => countCalls(app.graphicsDevice, 'draw', shoot);
  const before = countDraws();
  const speck = box(unlit('#ff0000'), place, [0.01, 0.01, 0.01]);
  expect(countDraws()).toBe(before);
  speck.setPosition(players[0].getPosition());
  expect(countDraws()).toBe(before + 1);
});

describe('shadows', () => {
  async function createLitWorld(light, position) {
    const world = await createWorld(light.type === 'spot' ? { isClustered: true } : {});
    world.box(lit('#ffffff'), [0, 0, 0], [200, 0.1, 200], { castShadows: false });
    const settings = { castShadows: true, shadowResolution: 256, shadowBias: 0.2, normalOffsetBias: 0.1 };
    const { light: component } = add(world.level, { light: { ...settings, ...light } }, position);
    component.entity.setEulerAngles(light.type === 'spot' ? 0 : 50, 40, 0);
    const isShadowPass = ({ renderTarget }) => /shadow/i.test(renderTarget?.depthBuffer?.name);
    const countMaps = () =>
      countCalls(world.app.graphicsDevice, 'startRenderPass', world.shoot, isShadowPass);
    return { ...world, light: component, countMaps };
  }
  const countDark = (image) =>
    countPixels(image, (red, green, blue) => red === green && green === blue && red < 150);

  test("a sun's are fitted to each view, through a lens that does not shift", async () => {
    const { start, expectViewsToMatch, truth, countMaps } = await createLitWorld({ shadowDistance: 30 });
    const split = start({ layout: 'vertical' });
    const image = await expectViewsToMatch(split, () => {
      const shifted = truth.projectionMatrix.clone();
      truth.projectionOffset = pc.Vec2.ZERO;
      truth.calculateProjection = (matrix) => matrix.copy(shifted);
    });
    expect(countDark(image)).toBeGreaterThan(200);
    expect(countMaps()).toBe(3);
  });

  test.skipIf(!('shadowBounds' in pc.LightComponent.prototype))('a sun with bounds has one map', async () => {
    const { start, expectViewsToMatch, light, countMaps } = await createLitWorld({});
    light.shadowBounds = new pc.BoundingBox(pc.Vec3.ZERO, new pc.Vec3(40, 3, 40));
    expect(countDark(await expectViewsToMatch(start()))).toBeGreaterThan(200);
    expect(countMaps()).toBe(1);
  });

  test('a lamp that all views see has one map', async () => {
    const lamp = { type: 'spot', range: 300, innerConeAngle: 50, outerConeAngle: 55, intensity: 2 };
    const { start, expectViewsToMatch, countMaps, light, canvas, shoot } = await createLitWorld(
      lamp,
      [0, 40, 0],
    );
    const image = await expectViewsToMatch(start());
    expect(countMaps()).toBe(1);
    light.castShadows = false;
    shoot();
    expect(countDark(image)).toBeGreaterThan(countDark(readPixels(canvas)) + 50);
  });
});
