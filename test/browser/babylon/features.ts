import { Bone } from '@babylonjs/core/Bones/bone.js';
import { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.alpha.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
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
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateGreasedLine } from '@babylonjs/core/Meshes/Builders/greasedLineBuilder.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import '@babylonjs/core/Meshes/instancedMesh.js';
import { DefaultRenderingPipeline } from '@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/defaultRenderingPipeline.js';
import '@babylonjs/core/Rendering/depthRendererSceneComponent.js';
import '@babylonjs/core/Rendering/geometryBufferRendererSceneComponent.js';
import '@babylonjs/core/Rendering/prePassRendererSceneComponent.js';
import { UtilityLayerRenderer } from '@babylonjs/core/Rendering/utilityLayerRenderer.js';
import '@babylonjs/core/Shaders/oitBackBlend.fragment.js';
import '@babylonjs/core/Shaders/oitFinal.fragment.js';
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
  'a material that uses the stencil': ({ materials: [first, , ground] }) => {
    Object.assign(first, { disableColorWrite: true, disableDepthWrite: true }).stencil.enabled = true;
    Object.assign(ground.stencil, {
      enabled: true,
      func: Constants.NOTEQUAL,
      opStencilDepthPass: Constants.KEEP,
    });
  },
  'a stencil material that the scene does not list'(world) {
    features['a material that uses the stencil'](world);
    for (const material of world.materials) world.scene.removeMaterial(material);
  },
  'hooks that use the stencil': ({ engine, ground, boxes }) => {
    const during = (mesh, test) => {
      mesh.onBeforeRenderObservable.add(
        () => (engine.setStencilBuffer(true), engine.setStencilFunction(test)),
      );
      mesh.onAfterRenderObservable.add(() => engine.setStencilBuffer(false));
    };
    // Each pixel shows the first box that is drawn on it, and the ground shows only where a box is.
    for (const box of boxes) during(box, Constants.NOTEQUAL);
    during(ground, Constants.EQUAL);
  },
  'rendering groups, and a mesh that ignores depth': ({ boxes, materials }) => {
    materials[1].depthFunction = Constants.ALWAYS;
    for (const [index, box] of boxes.entries()) box.renderingGroupId = index % 3;
    boxes[0].scaling.set(60, 0.2, 60);
  },
  'a highlight, by the stencil': ({ scene, boxes }) => {
    const layer = new HighlightLayer('highlight', scene);
    for (const box of boxes) layer.addMesh(box, Color3.Yellow());
  },
  'a mirror': addMirror,
  "a mirror among the scene's targets": (world) => world.scene.customRenderTargets.push(addMirror(world)),
  instances: addInstances,
  'thin instances'({ boxes }) {
    for (const x of [-14, -12, 0, 2, 12, 14])
      for (const z of [-10, -6, 14]) boxes[60].thinInstanceAdd(Matrix.Translation(x, 1, z));
  },
  'bones that carry meshes out of their bounds'({ scene, boxes }) {
    const skeleton = new Skeleton('rig', 'rig', scene);
    const bone = new Bone('root', skeleton, null, Matrix.Identity());
    const each = (...values) => Array.from({ length: 24 }, () => values).flat();
    for (const box of boxes) {
      box.setVerticesData('matricesIndices', each(0, 0, 0, 0));
      box.setVerticesData('matricesWeights', each(1, 0, 0, 0));
      box.skeleton = skeleton;
    }
    bone.position = new Vector3(6, 0, -6);
  },
  'wide lines'({ scene, boxes }) {
    for (const { position } of boxes.filter((_, index) => index % 2))
      CreateGreasedLine(
        'line',
        { points: [2, 2.3].map((z) => position.add(new Vector3(2, 0, z))) },
        { width: 9 },
        scene,
      );
  },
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
  'a clear colour with no alpha': ({ scene, ground }) => {
    scene.clearColor = Color3.Teal();
    ground.dispose();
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
