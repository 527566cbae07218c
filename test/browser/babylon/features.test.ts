import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.alpha.js';
import '@babylonjs/core/Engines/Extensions/engine.multiRender.js';
import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.js';
import '@babylonjs/core/Layers/effectLayerSceneComponent.js';
import { GlowLayer } from '@babylonjs/core/Layers/glowLayer.js';
import { HighlightLayer } from '@babylonjs/core/Layers/highlightLayer.js';
import { Layer } from '@babylonjs/core/Layers/layer.js';
import { CascadedShadowGenerator } from '@babylonjs/core/Lights/Shadows/cascadedShadowGenerator.js';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator.js';
import '@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js';
import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
import '@babylonjs/core/Rendering/depthPeelingSceneComponent.js';
import '@babylonjs/core/Rendering/subSurfaceSceneComponent.js';
import { MirrorTexture } from '@babylonjs/core/Materials/Textures/mirrorTexture.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Plane } from '@babylonjs/core/Maths/math.plane.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import '@babylonjs/core/Meshes/instancedMesh.js';
import { BlackAndWhitePostProcess } from '@babylonjs/core/PostProcesses/blackAndWhitePostProcess.js';
import { FxaaPostProcess } from '@babylonjs/core/PostProcesses/fxaaPostProcess.js';
import { DefaultRenderingPipeline } from '@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/defaultRenderingPipeline.js';
import { SSAO2RenderingPipeline } from '@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/ssao2RenderingPipeline.js';
import '@babylonjs/core/Rendering/depthRendererSceneComponent.js';
import '@babylonjs/core/Rendering/geometryBufferRendererSceneComponent.js';
import '@babylonjs/core/Rendering/prePassRendererSceneComponent.js';
import { UtilityLayerRenderer } from '@babylonjs/core/Rendering/utilityLayerRenderer.js';
import '@babylonjs/core/Shaders/oitBackBlend.fragment.js';
import '@babylonjs/core/Shaders/oitFinal.fragment.js';
import { describe, expect, test, vi } from 'vitest';
import { pixelsOf } from '../conformance/suite/world.js';
import { comparePixels, countPixels } from '../support/pixels.js';
import { createCamera, createCanvas, createEngine, unlit } from './engine.js';
import { createWorld } from './world.js';

function castShadows({ sun, ground, boxes }, Generator = ShadowGenerator) {
  const generator = new Generator(256, sun);
  generator.getShadowMap().renderList.push(...boxes);
  ground.receiveShadows = true;
  return generator;
}

function addBloom({ scene, camera }) {
  const pipeline = new DefaultRenderingPipeline('effects', true, scene, [camera]);
  Object.assign(pipeline, { bloomEnabled: true, bloomThreshold: 0.3, bloomWeight: 1, bloomKernel: 16 });
  pipeline.imageProcessing.vignetteEnabled = true;
}

function addMirror({ scene, ground, boxes }) {
  const mirror = new MirrorTexture('mirror', 128, scene);
  Object.assign(mirror, { mirrorPlane: new Plane(0, -1, 0, 0), renderList: boxes });
  ground.material = Object.assign(unlit(scene, '#202020'), { reflectionTexture: mirror });
  return mirror;
}

function addInstances({ boxes }) {
  for (const box of boxes.splice(1)) {
    boxes.push(Object.assign(boxes[0].createInstance('copy'), { position: box.position }));
    box.dispose();
  }
}

const addOcclusion =
  (usesGeometryBuffer) =>
  ({ scene, camera }) => {
    const pipeline = new SSAO2RenderingPipeline('occlusion', scene, 1, [camera], usesGeometryBuffer);
    // The full-screen render needs the unshifted lens too.
    pipeline._ssaoPostProcess.onBeforeRenderObservable.add((effect) => {
      if (scene.activeCameras?.length) return;
      const lens = camera.getProjectionMatrix().clone();
      effect.setMatrix('projection', lens.setRowFromFloats(2, 0, 0, lens.m[10], lens.m[11]));
    });
    return Object.assign(pipeline, { samples: 4, expensiveBlur: false });
  };

/** Each changes the picture, and is set up as in a game with one camera. */
const features = {
  shadows: castShadows,
  'cascaded shadows': (world) =>
    Object.assign(castShadows(world, CascadedShadowGenerator), { numCascades: 2 }),
  'bloom and a vignette': addBloom,
  'depth of field': ({ scene, camera }) => {
    const pipeline = new DefaultRenderingPipeline('effects', false, scene, [camera]);
    pipeline.depthOfFieldEnabled = true;
    Object.assign(pipeline.depthOfField, { focusDistance: 11_000, focalLength: 600 });
  },
  'ambient occlusion by a pre-pass': addOcclusion(false),
  'ambient occlusion by a geometry buffer': addOcclusion(true),
  'subsurface scattering, a pre-pass with no post-process': ({ scene, boxes }) => {
    const skin = Object.assign(new PBRMaterial('skin', scene), { metallic: 0, roughness: 0.5 });
    skin.subSurface.isScatteringEnabled = true;
    for (const box of boxes) box.material = skin;
  },
  'transparency in any order': ({ scene, materials }) => {
    materials[0].alpha = materials[1].alpha = 0.5;
    scene.useOrderIndependentTransparency = true;
  },
  'a glow': ({ scene, materials }) => {
    materials[0].emissiveColor = Color3.Red();
    return new GlowLayer('glow', scene, { blurKernelSize: 16 });
  },
  'a highlight, by the stencil': ({ scene, boxes }) => {
    const layer = new HighlightLayer('highlight', scene);
    for (const box of boxes) layer.addMesh(box, Color3.Yellow());
  },
  'a mirror': addMirror,
  "a mirror among the scene's targets": (world) => world.scene.customRenderTargets.push(addMirror(world)),
  instances: addInstances,
  'billboards, with children': ({ boxes }) => {
    for (const [index, box] of boxes.entries()) {
      if (index % 2 === 0) box.billboardMode = 7;
      else Object.assign(box, { parent: boxes[index - 1] }).position.set(5, 2, 0);
    }
  },
  'a background layer': ({ scene, ground }) => {
    const colors = new Uint8Array([255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 0]);
    new Layer('sky', null, scene, true).texture = RawTexture.CreateRGBTexture(colors, 2, 2, scene, false);
    ground.dispose();
  },
  'a skybox, fog and no clear': ({ scene, ground }) => {
    const sky = CreateBox('sky', { size: 4, sideOrientation: 1 }, scene);
    Object.assign(sky, {
      infiniteDistance: true,
      material: unlit(scene, '#3355ff'),
    }).material.disableDepthWrite = true;
    for (const mesh of scene.meshes) mesh.renderingGroupId = Number(mesh !== sky);
    Object.assign(scene, { autoClear: false, fogMode: 1, fogDensity: 0.04 });
    ground.dispose();
  },
  'a utility layer': ({ scene, boxes }) => {
    const { utilityLayerScene } = new UtilityLayerRenderer(scene);
    const material = unlit(utilityLayerScene, '#ffffff');
    for (const { position } of boxes)
      Object.assign(CreateBox('handle', {}, utilityLayerScene), { position, material });
  },
};

async function expectToWork(feature, settings = {}, options = {}) {
  const world = createWorld(settings);
  await world.start(options);
  const plain = world.shoot();
  feature(world);
  await world.settle();
  const image = await world.expectViewsToMatch();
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

  test('on WebGPU, with shadows and instances, then bloom', async () => {
    const engine = new WebGPUEngine(createCanvas(240, 160), { antialias: false });
    await engine.initAsync();
    const addBoth = (world) => [addInstances(world), castShadows(world)];
    const world = await expectToWork(addBoth, { engine });
    world.split.configure({ layout: 'grid' });
    await world.expectViewsToMatch();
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
  new BlackAndWhitePostProcess('grey', 0.5, camera);
  await world.settle();
  expect(count(world.shoot)).toBe(fullFrame);
  split.configure({ effectReach: 10 });
  expect(count(world.shoot)).toBeLessThan(0.7 * fullFrame);
  await world.expectViewsToMatch();
});

test('ambient occlusion leaves open ground within 1/16 of its brightness under a lens shift', async () => {
  const world = createWorld();
  for (const box of world.boxes) box.dispose();
  const split = await world.start();
  const plain = world.shoot();
  addOcclusion(false)(world).samples = 16;
  const image = await world.settle();
  for (const view of split.frame.views) {
    expect(Math.hypot(view.camera.shift.x, view.camera.shift.y)).toBeGreaterThan(30);
    expect(comparePixels(image, plain, { where: pixelsOf(split.frame, view, image) }).worst).toBeLessThan(16);
  }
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
  await world.expectViewsToMatch(beforeView);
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
