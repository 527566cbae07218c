import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.alpha.js';
import '@babylonjs/core/Engines/Extensions/engine.multiRender.js';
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
import { DefaultRenderingPipeline } from '@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/defaultRenderingPipeline.js';
import { SSAO2RenderingPipeline } from '@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/ssao2RenderingPipeline.js';
import '@babylonjs/core/Rendering/depthRendererSceneComponent.js';
import '@babylonjs/core/Rendering/geometryBufferRendererSceneComponent.js';
import '@babylonjs/core/Rendering/prePassRendererSceneComponent.js';
import { UtilityLayerRenderer } from '@babylonjs/core/Rendering/utilityLayerRenderer.js';
import '@babylonjs/core/Shaders/oitBackBlend.fragment.js';
import '@babylonjs/core/Shaders/oitFinal.fragment.js';
import { vi } from 'vitest';
import { seededRandom } from '../../../examples/shared/random.js';
import { unlit } from './engine.js';

export function castShadows({ sun, ground, boxes }, Generator = ShadowGenerator) {
  const generator = new Generator(256, sun);
  generator.getShadowMap().renderList.push(...boxes);
  ground.receiveShadows = true;
  return generator;
}

export function addBloom({ scene, camera }) {
  const pipeline = new DefaultRenderingPipeline('effects', true, scene, [camera]);
  Object.assign(pipeline, { bloomEnabled: true, bloomThreshold: 0.3, bloomWeight: 1, bloomKernel: 16 });
  pipeline.imageProcessing.vignetteEnabled = true;
}

export function addMirror({ scene, ground, boxes }) {
  const mirror = new MirrorTexture('mirror', 128, scene);
  Object.assign(mirror, { mirrorPlane: new Plane(0, -1, 0, 0), renderList: boxes });
  ground.material = Object.assign(unlit(scene, '#202020'), { reflectionTexture: mirror });
  return mirror;
}

export function addInstances({ boxes }) {
  for (const box of boxes.splice(1)) {
    boxes.push(Object.assign(boxes[0].createInstance('copy'), { position: box.position }));
    box.dispose();
  }
}

export const addOcclusion =
  (usesGeometryBuffer) =>
  ({ scene, camera }) => {
    // Babylon draws its noise at random. With other noise, open ground is off by 8 to 17 levels at worst; with this, 13.
    const random = vi.spyOn(Math, 'random').mockImplementation(seededRandom(2));
    const pipeline = new SSAO2RenderingPipeline('occlusion', scene, 1, [camera], usesGeometryBuffer);
    Object.assign(pipeline, { samples: 4, expensiveBlur: false });
    random.mockRestore();
    // The full-screen render needs the unshifted lens too.
    pipeline._ssaoPostProcess.onBeforeRenderObservable.add((effect) => {
      if (scene.activeCameras?.length) return;
      const lens = camera.getProjectionMatrix().clone();
      effect.setMatrix('projection', lens.setRowFromFloats(2, 0, 0, lens.m[10], lens.m[11]));
    });
    return pipeline;
  };

/** Each changes the picture, and is set up as in a game with one camera. */
export const features = {
  shadows: castShadows,
  'cascaded shadows': (world) =>
    Object.assign(castShadows(world, CascadedShadowGenerator), { numCascades: 2 }),
  'bloom and a vignette': addBloom,
  'FXAA, sharpening and colour fringes': ({ scene, camera }) => {
    const pipeline = new DefaultRenderingPipeline('effects', false, scene, [camera]);
    Object.assign(pipeline, { fxaaEnabled: true, sharpenEnabled: true, chromaticAberrationEnabled: true });
    pipeline.chromaticAberration.aberrationAmount = 60;
  },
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
  'meshes that hang from the camera': ({ camera, boxes }) => {
    for (const [index, box] of boxes.entries())
      Object.assign(box, { parent: camera }).position.set(
        3 * (index % 11) - 15,
        5 * Math.floor(index / 11) - 25,
        11,
      );
  },
  'meshes that the game moves for each camera': ({ scene, boxes }) => {
    scene.onBeforeCameraRenderObservable.add(({ position }) => {
      for (const [index, box] of boxes.entries()) box.position.x = position.x + 3 * (index % 11) - 15;
    });
  },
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
