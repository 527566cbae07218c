import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine as BabylonEngine } from '@babylonjs/core/Engines/engine.js';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator.js';
import '@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Viewport } from '@babylonjs/core/Maths/math.viewport.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateCylinder } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import { CreateIcoSphere } from '@babylonjs/core/Meshes/Builders/icoSphereBuilder.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { Rect } from 'couchcam';
import { BabylonSplitScreen } from 'couchcam/babylon';
import { centerEffect, fitShadow, pullInBefore } from 'couchcam/babylon/addons';
import { Overrides } from 'couchcam/adapter';
import { CameraOverride } from '../../src/adapters/babylon/camera-override.js';
import { Compositor } from '../../src/adapters/babylon/compositor.js';
import {
  type Contest,
  type Engine,
  gridBoxes,
  height,
  type SceneSize,
  stepSeconds,
  width,
} from './engine.js';
import { fieldSize, fovWithin, meshCounts, movePlayers, options, scatter, describe } from './solid-world.js';

function buildScene(engine: BabylonEngine, meshCount: number): Scene {
  const scene = new Scene(engine);
  new HemisphericLight('sky', Vector3.Up(), scene).intensity = 0.4;
  const sun = new DirectionalLight('sun', new Vector3(-4, -8, -3), scene);
  sun.position.set(40, 80, 30);
  const casters = new ShadowGenerator(1024, sun).getShadowMap()!.renderList!;
  const materials = Array.from({ length: 16 }, (_, k) =>
    Object.assign(new StandardMaterial('paint', scene), { diffuseColor: Color3.FromHSV(22 * k, 0.6, 0.8) }),
  );
  const shapes = [
    CreateBox('box', {}, scene),
    CreateIcoSphere('ball', { radius: 0.6, subdivisions: 2 }, scene),
    CreateCylinder('cone', { diameterTop: 0, height: 1.4, tessellation: 12 }, scene),
  ];
  const ground = CreateGround('ground', { width: 2 * fieldSize, height: 2 * fieldSize }, scene);
  Object.assign(ground, { material: materials[5], receiveShadows: true });
  for (const [k, place] of scatter(meshCount).entries()) {
    const look = { position: new Vector3(...place), material: materials[k % 16], receiveShadows: true };
    casters.push(Object.assign(shapes[k % 3].clone(), look));
  }
  for (const shape of shapes) shape.dispose();
  return scene;
}

function createGridCamera(scene: Scene, box: Rect): TargetCamera {
  const camera = new TargetCamera('quarter', new Vector3(), scene, false);
  camera.viewport = new Viewport(
    box.x / width,
    1 - (box.y + box.height) / height,
    box.width / width,
    box.height / height,
  );
  return Object.assign(camera, { fov: fovWithin(box), minZ: 0.1, maxZ: 2000 });
}

function featuresOf(split: BabylonSplitScreen<object>): Contest['features'] {
  const { lights, meshes, imageProcessingConfiguration: grading } = split.scene;
  const pullIn = pullInBefore(meshes.slice(1, 101));
  return {
    'spring-arm': () => (
      split.configure({ rig: { pullIn } }),
      () => split.configure({ rig: { pullIn: undefined } })
    ),
    'on-view': () => split.onView(() => {}, { changesScene: false }),
    'fitted-shadow': () => fitShadow(split, lights[1] as DirectionalLight),
    'centred-vignette'() {
      grading.vignetteEnabled = true;
      const stop = centerEffect(split, grading);
      return () => (stop(), void (grading.vignetteEnabled = false));
    },
  };
}

export async function start(
  size: SceneSize,
  playerCount: number,
  antialias: boolean,
  addEffects?: (scene: Scene) => void,
): Promise<Contest> {
  Logger.LogLevels = Logger.ErrorLogLevel;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const engine = new BabylonEngine(canvas, antialias, { loseContextOnDispose: true });
  engine.setSize(width, height);
  const scene = buildScene(engine, meshCounts[size]);
  const players = Array.from({ length: playerCount }, () => ({ position: new Vector3() }));
  const [sceneCamera, ...cameras] = Array.from({ length: playerCount + 1 }, () =>
    Object.assign(new Camera('camera', new Vector3(), scene), { minZ: 0.1, maxZ: 2000 }),
  );
  const gridCameras = gridBoxes(playerCount).map((box) => createGridCamera(scene, box));
  addEffects?.(scene);
  const split = new BabylonSplitScreen(scene, { players, ...options });

  // Full-frame and one camera are Babylon's own render, which draws shadows once. Of ours they use the aim and masks.
  const aims = cameras.map(() => new CameraOverride());
  const masks = new Compositor(scene);
  masks.target().onClearObservable.add(() => engine.clear(scene.clearColor, true, false));
  scene.onAfterRenderCameraObservable.add((camera) => {
    if (!cameras.includes(camera) || !camera.outputRenderTarget) return;
    engine.restoreDefaultFramebuffer();
    masks.show(split.frame, split.frame.views[cameras.indexOf(camera)], false);
  });
  const renderThrough = (active: Camera[]): void => {
    scene.activeCameras = active;
    Scene.prototype.render.call(scene);
    scene.activeCameras = [];
    scene.activeCamera = sceneCamera;
  };
  const renderPlainly = (count: number): void => {
    const frame = split.update(stepSeconds);
    for (const [k, camera] of cameras.slice(0, count).entries()) {
      aims[k].apply(camera, camera, frame, frame.views[k], {}, new Overrides());
      if (count > 1) camera.outputRenderTarget = masks.target();
    }
    renderThrough(cameras.slice(0, count));
  };
  const renderGrid = (): void => {
    for (const [k, { position }] of players.entries()) {
      gridCameras[k].position
        .copyFrom(position)
        .addInPlaceFromFloats(0, options.rig.height, -options.rig.distance);
      gridCameras[k].setTarget(position);
    }
    renderThrough(gridCameras);
  };
  await scene.whenReadyAsync(true);
  return {
    split,
    features: featuresOf(split),
    move: (turns, together) => movePlayers(players, turns, together),
    cases: {
      couchcam: () => split.render(stepSeconds),
      plainLoop: renderGrid,
      // `activeCameras` already clears, finds matrices and draws shadows once, so there is nothing left to tune.
      tunedLoop: renderGrid,
      fullFrame: () => renderPlainly(playerCount),
      oneCamera: () => renderPlainly(1),
    },
    context: canvas.getContext('webgl2')!,
    dispose: () => engine.dispose(),
  };
}

export default { title: 'Babylon.js', describe, dimensions: 3, start } satisfies Engine;
