/** @module-tag slow */
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.js';
import { SpotLight } from '@babylonjs/core/Lights/spotLight.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { BlackAndWhitePostProcess } from '@babylonjs/core/PostProcesses/blackAndWhitePostProcess.js';
import { FxaaPostProcess } from '@babylonjs/core/PostProcesses/fxaaPostProcess.js';
import { describe, expect, test, vi } from 'vitest';
import { pixelsOf } from '../conformance/suite/world.js';
import { comparePixels, countPixels } from '../support/pixels.js';
import { createCamera, createCanvas, createEngine } from './engine.js';
import { addBloom, addInstances, castShadows, features } from './features.js';
import { createWorld } from './world.js';

async function expectToWork(feature, settings = {}, options = {}) {
  const world = createWorld(settings);
  await world.start(options);
  const plain = world.settled;
  feature(world);
  const image = await world.settle();
  await world.expectViewsToMatch({ image });
  expect(comparePixels(image, plain).different, 'pixels that the feature changes').toBeGreaterThan(300);
  return world;
}

describe('each view equals the full-screen render', () => {
  test.for(Object.keys(features))('with %s', (name) => expectToWork(features[name]));

  test.for(['cascaded shadows'])('with %s in a right-handed scene', (name) =>
    expectToWork(features[name], { rightHanded: true }),
  );

  test.for(['bloom and a vignette', 'shadows'])('with %s in a grid, antialiased', (name) =>
    expectToWork(features[name], { engine: createEngine(240, 160, 1, true) }, { layout: 'grid' }),
  );

  test('antialiased, at pixel ratio 1.25', () => {
    const engine = createEngine(240, 160, 1.25, true);
    return expectToWork(castShadows, { engine });
  });

  test.for([
    { alpha: false },
    { alpha: false, antialias: true },
    { premultipliedAlpha: false },
    { depth: false, stencil: false },
  ])("on the game's own context, made with %j", (attributes) => {
    const context = createCanvas(240, 160).getContext('webgl2', {
      antialias: false,
      stencil: true,
      ...attributes,
    });
    const engine = new Engine(context, undefined, { loseContextOnDispose: true });
    return expectToWork(
      ({ scene, ground, materials }) => {
        scene.clearColor.a = materials[0].alpha = 0.5;
        ground.dispose();
      },
      { engine },
    );
  });

  test('on WebGPU, with shadows and instances, then bloom', { tags: 'repeat' }, async () => {
    const engine = new WebGPUEngine(createCanvas(240, 160), { antialias: false });
    await engine.initAsync();
    const world = createWorld({ engine });
    addInstances(world);
    const { renderList } = castShadows(world).getShadowMap();
    // The truth has ordinary meshes, as Babylon.js 7 by itself loses the shadows of some instances on WebGPU.
    const [source, ...instances] = world.boxes;
    const twins = instances.map(({ position }) => Object.assign(source.clone('twin'), { position }));
    renderList.push(...twins);
    await world.start();
    const showOnly = (shown) =>
      [...instances, ...twins].forEach((mesh) => mesh.setEnabled(shown.includes(mesh)));
    for (const layout of ['voronoi', 'grid']) {
      world.split.configure({ layout });
      showOnly(instances);
      const image = await world.settle();
      showOnly(twins);
      await world.expectViewsToMatch({ image });
    }
    addBloom(world);
    await world.settle();
    await world.expectViewsToMatch();
    world.split.configure({ divider: { width: 4, color: '#f0f' }, layout: 'vertical' });
    expect(countPixels(world.shoot(), (red, green, blue) => red + blue - green === 510)).toBe(2 * 4 * 160);
  });
});

test('a view keeps only the meshes near it, and more for effects, as far as they reach', async () => {
  const world = createWorld();
  const { scene, camera } = world;
  const split = await world.start();
  let drawn = 0;
  scene.onAfterDrawPhaseObservable.add(() => (drawn += scene.getActiveMeshes().length));
  const count = (draw) => ((drawn = 0), draw(), drawn);
  const fullFrame = count(() => split.frame.views.map(world.truthOf));
  expect(count(world.shoot)).toBeLessThan(0.6 * fullFrame);

  new FxaaPostProcess('smooth', 1, camera);
  const grey = new BlackAndWhitePostProcess('grey', 0.5, camera);
  await world.settle();
  expect(count(world.shoot)).toBeLessThan(0.7 * fullFrame);
  await world.expectViewsToMatch();

  grey.getEffectName = () => "the game's own";
  expect(count(world.shoot)).toBe(fullFrame);
  split.configure({ effectReach: 0 });
  expect(count(world.shoot)).toBeLessThan(0.7 * fullFrame);
  await world.expectViewsToMatch();
});

test('shadows are still cast under an orthographic rig, or with no far plane', async () => {
  const world = createWorld();
  const { scene, camera, sun } = world;
  const lamp = new SpotLight('lamp', new Vector3(0, 25, 0), new Vector3(0.01, -1, 0), 2.2, 1, scene);
  castShadows({ ...world, sun: lamp }).bias = 0.0005;
  lamp.intensity = 0.3;
  features['cascaded shadows'](world).shadowMaxZ = 60;
  const split = await world.start({ rig: { distance: 7, height: 9, projection: 'orthographic' } });
  const shadedBy = (light) => {
    const shaded = world.shoot();
    light.getShadowGenerator().darkness = 1;
    const { different } = comparePixels(world.shoot(), shaded, { tolerance: 10 });
    light.getShadowGenerator().darkness = 0;
    return different / (240 * 160);
  };
  const shares = [shadedBy(lamp), shadedBy(sun)];
  camera.maxZ = 0;
  split.configure({ rig: { distance: 7, height: 9, projection: 'perspective' } });
  await world.settle();
  for (const share of [...shares, shadedBy(sun)]) expect(share).toSatisfy((it) => it > 0.03 && it < 0.4);
});

test('a shadow map is drawn once a frame, unless a hook may move things between views', async () => {
  const world = createWorld();
  const onDraw = vi.fn();
  castShadows(world).getShadowMap().onBeforeRenderObservable.add(onDraw);
  const split = await world.start();
  const beforeView = (view) => world.boxes.forEach((box) => (box.position.y = 1 + view.id));
  for (const [options, draws] of [
    [{}, 1],
    [{ beforeView, shareShadows: true }, 1],
    [{ shareShadows: undefined }, 3],
  ]) {
    split.configure(options);
    onDraw.mockClear();
    world.shoot();
    expect(onDraw).toHaveBeenCalledTimes(draws);
  }
  await world.expectViewsToMatch({ prepare: beforeView });
});

test.for([0, 1])("an effect on view %s leaves the others' pixels alone", async (index) => {
  const world = createWorld();
  const split = await world.start();
  const plain = world.shoot();
  const camera = createCamera(world.scene);
  new BlackAndWhitePostProcess('grey', 1, camera);
  split.configure({ effectsOf: (view) => (view === split.frame.views[index] ? camera : undefined) });
  const image = await world.settle();
  for (const [at, view] of split.frame.views.entries()) {
    const { compared, different } = comparePixels(image, plain, {
      where: pixelsOf(split.frame, view, image),
    });
    if (at === index) expect(different).toBeGreaterThan(0.9 * compared);
    else expect(different).toBe(0);
  }
});

test('slanted views are drawn on the canvas itself, until the game uses the stencil', async () => {
  const world = createWorld();
  await world.start();
  const bind = vi.spyOn(world.engine, 'bindFramebuffer');
  world.shoot();
  expect(bind).not.toHaveBeenCalled();
  const stop = world.split.onView((view) => {
    if (view === world.split.frame.views.at(-1)) features['hooks that use the stencil'](world);
  });
  // The view that first uses it must still keep off the others.
  expect(comparePixels(world.shoot(), world.settled).different).toBe(0);
  stop();
  world.shoot();
  expect(bind).toHaveBeenCalled();
});
