import * as pc from 'playcanvas';

export const colorOf = (hex) => new pc.Color().fromString(hex);

/** An app with no loop of its own. Its canvas is on the page. */
export async function createApp({ width, height, pixelRatio = 1, isClustered = false, ...deviceOptions }) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const graphicsDevice = await pc.createGraphicsDevice(canvas, { antialias: false, ...deviceOptions });
  const app = new pc.Application(canvas, {
    graphicsDevice,
    elementInput: new pc.ElementInput(canvas),
    mouse: new pc.Mouse(canvas),
  });
  // The engine's default takes five times as long to compile, so only a test of lamps has it.
  app.scene.clusteredLightingEnabled = isClustered;
  const resize = (width, height) => {
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    graphicsDevice.setResolution(Math.round(width * pixelRatio), Math.round(height * pixelRatio));
    graphicsDevice.updateClientRect();
  };
  resize(width, height);
  app.start();
  pc.AppBase.cancelTick(app);
  const tick = (seconds = 0) => {
    app.update(seconds);
    app.render();
  };
  return { app, canvas, resize, tick };
}

/** Adds an entity with some components. */
export function add(parent, components, position = [0, 0, 0], scale = [1, 1, 1]) {
  let root = parent;
  while (root.parent) root = root.parent;
  const entity = new pc.Entity('thing', root._app);
  parent.addChild(entity);
  entity.setLocalPosition(...position);
  entity.setLocalScale(...scale);
  for (const [type, data] of Object.entries(components)) entity.addComponent(type, data);
  return entity;
}

/** A material of exactly one colour, whatever the lights. */
export function unlit(hex, settings = {}) {
  const material = new pc.StandardMaterial();
  const look = { diffuse: pc.Color.BLACK, emissive: colorOf(hex), useLighting: false, useSkybox: false };
  Object.assign(material, look, settings).update();
  return material;
}

/** Aims a camera of the engine's as a view's is, over the whole canvas. */
export function aimAs(camera, { width, height }, view) {
  const { position, forward, up, scale, shift, projection, own } = view.camera;
  const vector = ({ x, y, z }) => new pc.Vec3(x, y, z);
  camera.entity.setPosition(vector(position));
  camera.entity.setRotation(
    new pc.Quat().setFromMat4(new pc.Mat4().setLookAt(pc.Vec3.ZERO, vector(forward), vector(up))),
  );
  const isOrthographic = projection === 'orthographic';
  Object.assign(camera, {
    aspectRatioMode: pc.ASPECT_MANUAL,
    aspectRatio: width / height,
    projection: isOrthographic ? pc.PROJECTION_ORTHOGRAPHIC : pc.PROJECTION_PERSPECTIVE,
    fov: isOrthographic ? 45 : (360 / Math.PI) * Math.atan(height / 2 / scale),
    orthoHeight: height / 2 / scale,
    nearClip: isOrthographic && !own ? -camera.farClip : 0.1,
    projectionOffset: new pc.Vec2((-2 * shift.x) / width, (2 * shift.y) / height),
  });
}

/** Draws the app through one camera, by the engine's own means. A split screen is given no turn. */
export function drawAlone(app, camera) {
  const { graphicsDevice, scene } = app;
  const layers = [...new Set(scene.layers.layerList)];
  const before = layers.map((layer) => [...layer.cameras]);
  const setCameras = (layer, cameras) => {
    layer.clearCameras();
    for (const each of cameras) layer.addCamera(each);
  };
  for (const layer of layers) setCameras(layer, camera.layers.includes(layer.id) ? [camera] : []);
  graphicsDevice.frameStart();
  camera.onAppPrerender();
  app.root.syncHierarchy();
  app.renderComposition(scene.layers);
  graphicsDevice.frameEnd();
  for (const [index, layer] of layers.entries()) setCameras(layer, before[index]);
}

/** A second camera, which draws only in `drawAlone`. */
export function createTruthCamera(app, settings) {
  const { camera } = add(app.root, { camera: settings });
  for (const layer of app.scene.layers.layerList) layer.removeCamera(camera);
  app.systems.camera.removeCamera(camera);
  return camera;
}
