import type { Rect } from 'couchcam';
import { PlayCanvasSplitScreen } from 'couchcam/playcanvas';
import * as pc from 'playcanvas';
import {
  type Contest,
  type Engine,
  gridBoxes,
  height,
  type SceneSize,
  stepSeconds,
  width,
} from './engine.js';
import { describe, fieldSize, fovWithin, meshCounts, movePlayers, options, scatter } from './solid-world.js';

/** With these bounds the sun has one shadow map for all cameras. Without them it has one for each. */
const field = new pc.BoundingBox(new pc.Vec3(), new pc.Vec3(fieldSize / 2, 2, fieldSize / 2));

function add(app: pc.AppBase, type: 'camera' | 'light' | 'render', data: object): pc.Entity {
  const entity = new pc.Entity(type, app);
  app.root.addChild(entity);
  entity.addComponent(type, data);
  return entity;
}

function buildScene(app: pc.AppBase, meshCount: number): pc.LightComponent {
  app.scene.ambientLight.set(0.4, 0.4, 0.4);
  const sun = add(app, 'light', { castShadows: true, shadowResolution: 1024, shadowBias: 0.2 });
  sun.setEulerAngles(30, 40, 0);
  const materials = Array.from({ length: 16 }, (_, k) => {
    const material = new pc.StandardMaterial();
    material.diffuse.set(...([0, 2, 4].map((phase) => 0.6 + 0.3 * Math.cos(k + phase)) as [0, 0, 0]));
    material.update();
    return material;
  });
  const ground = add(app, 'render', { type: 'plane', material: materials[5], castShadows: false });
  ground.setLocalScale(2 * fieldSize, 1, 2 * fieldSize);
  const meshes = [
    new pc.BoxGeometry(),
    new pc.SphereGeometry({ radius: 0.6, latitudeBands: 6, longitudeBands: 8 }),
    new pc.ConeGeometry({ height: 1.4, heightSegments: 1, capSegments: 12 }),
  ].map((geometry) => pc.Mesh.fromGeometry(app.graphicsDevice, geometry));
  for (const [k, place] of scatter(meshCount).entries()) {
    const meshInstances = [new pc.MeshInstance(meshes[k % 3], materials[k % 16])];
    add(app, 'render', { meshInstances }).setPosition(...place);
  }
  return sun.light!;
}

function createGridCamera(app: pc.AppBase, box: Rect): pc.CameraComponent {
  const rect = [box.x / width, 1 - (box.y + box.height) / height, box.width / width, box.height / height];
  return add(app, 'camera', { rect, fov: fovWithin(box) * pc.math.RAD_TO_DEG }).camera!;
}

async function start(size: SceneSize, playerCount: number, antialias: boolean): Promise<Contest> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const device = await pc.createGraphicsDevice(canvas, { antialias });
  const app = new pc.Application(canvas, { graphicsDevice: device });
  const sun = buildScene(app, meshCounts[size]);
  const players = Array.from({ length: playerCount }, () => ({ position: new pc.Vec3() }));
  const wholeCamera = createGridCamera(app, { x: 0, y: 0, width, height });
  const gridCameras = gridBoxes(playerCount).map((box) => createGridCamera(app, box));
  const split = new PlayCanvasSplitScreen(app, add(app, 'camera', {}), { players, ...options });
  const { setStencilState } = device;

  /** Readies the engine for a case, if the last frame was another's. */
  let turn: string | undefined;
  const takeTurn = (name: string, cameras: pc.CameraComponent[] = []): void => {
    if (name === turn) return;
    turn = name;
    sun.shadowBounds = name === 'plainLoop' ? null : field;
    // Effects that might read anywhere make each view a whole frame.
    split.configure({ addEffects: name === 'fullFrame' ? () => {} : undefined });
    // The rivals must not pay for the adapter's wrapper.
    device.setStencilState = (
      cameras[0] ? Object.getPrototypeOf(device) : { setStencilState }
    ).setStencilState;
    for (const layer of app.scene.layers.layerList) {
      layer.clearCameras();
      for (const camera of cameras) if (camera.layers.includes(layer.id)) layer.addCamera(camera);
    }
  };
  // The engine leaves its multisampled buffer bound, from which no pixel can be read to wait for the frame.
  const showCanvas = (): void => (device as pc.WebglGraphicsDevice).setFramebuffer(null);
  const ours = (name: string) => () => {
    takeTurn(name);
    app.update(stepSeconds);
    app.render();
    showCanvas();
  };
  const rival = (name: string, cameras: pc.CameraComponent[]) => () => {
    takeTurn(name, cameras);
    for (const [k, { entity }] of cameras.entries()) {
      const { x, y, z } = players[k].position;
      entity.setPosition(x, y + options.rig.height, z + options.rig.distance);
      entity.lookAt(x, y, z);
    }
    app.update(0);
    // This is `app.render`, without the events that the split screen listens to.
    device.frameStart();
    app.root.syncHierarchy();
    app.renderComposition(app.scene.layers);
    device.frameEnd();
    showCanvas();
  };
  return {
    split,
    context: canvas.getContext('webgl2')!,
    move: (turns, together) => movePlayers(players, turns, together),
    cases: {
      couchcam: ours('couchcam'),
      plainLoop: rival('plainLoop', gridCameras),
      tunedLoop: rival('tunedLoop', gridCameras),
      fullFrame: ours('fullFrame'),
      oneCamera: rival('oneCamera', [wholeCamera]),
    },
    dispose: () => app.destroy(),
  };
}

export default { title: 'PlayCanvas', describe, dimensions: 3, start } satisfies Engine;
