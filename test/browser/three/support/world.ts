import { ThreeSplitScreen } from 'couchcam/three';
import * as THREE from 'three';
import { expect, onTestFinished, vi } from 'vitest';
import { comparePixels, insideView, readPixels, savePicture } from '../../support/pixels';

export const [width, height] = [240, 136];
export const revision = Number(THREE.REVISION);
/** The renderer's option was renamed. */
export const reversedDepth = { [revision < 179 ? 'reverseDepthBuffer' : 'reversedDepthBuffer']: true };

/** Far enough apart that nobody merges, and in no line, so that the dividers slant. */
export const places = [
  [-7, 0, 2],
  [6, 0, -3],
  [1, 0, 9],
  [-3, 0, -9],
  [11, 0, 7],
];

export function checker(first = '#e33', second = '#39f', cells = 8) {
  const canvas = Object.assign(document.createElement('canvas'), { width: cells, height: cells });
  const context = canvas.getContext('2d');
  for (let k = 0; k < cells * cells; k++) {
    context.fillStyle = (k + Math.floor(k / cells)) % 2 ? first : second;
    context.fillRect(k % cells, Math.floor(k / cells), 1, 1);
  }
  return new THREE.CanvasTexture(canvas);
}

export function addMesh(parent, geometry, material, x, y, z) {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.set(x, y, z);
  parent.add(mesh);
  return mesh;
}

/** A lit floor with coloured boxes and their shadows, of which no two parts look alike. */
export function buildWorld(count) {
  const scene = new THREE.Scene();
  scene.background = new THREE.Color('#8bd');
  const sun = new THREE.DirectionalLight('#fff', 2.5);
  sun.position.set(9, 12, 5);
  sun.castShadow = true;
  Object.assign(sun.shadow.camera, { left: -20, right: 20, top: 20, bottom: -20, near: -20 });
  sun.shadow.mapSize.set(256, 256);
  scene.add(sun, new THREE.AmbientLight('#fff', 0.8));
  const paint = (color) => new THREE.MeshLambertMaterial({ color });
  const floor = addMesh(
    scene,
    new THREE.PlaneGeometry(40, 40).rotateX(-Math.PI / 2),
    paint('#7a6'),
    0,
    -0.5,
    0,
  );
  floor.receiveShadow = true;
  const cube = new THREE.BoxGeometry();
  const paints = Array.from({ length: 7 }, (_, k) => paint(`hsl(${k * 51}, 70%, 50%)`));
  const boxes = Array.from({ length: 60 }, (_, k) => {
    const [x, z] = [Math.cos(k * 2.4), Math.sin(k * 2.4)].map((part) => part * 2.2 * Math.sqrt(k + 0.5));
    const box = addMesh(scene, cube, paints[k % paints.length], x, 0.2, z);
    box.rotation.y = k;
    box.scale.y = 1.4;
    box.castShadow = true;
    return box;
  });
  const white = paint('#fff');
  const players = places.slice(0, count).map((place) => {
    const player = addMesh(scene, new THREE.SphereGeometry(0.5, 12, 8), white, ...place);
    player.castShadow = true;
    return player;
  });
  return { scene, sun, floor, boxes, players };
}

/** Sizes a renderer, frees it after the test, and fails the test if three.js or the browser complains. */
export function prepare(renderer, pixelRatio = 1) {
  const complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  renderer.setPixelRatio(pixelRatio);
  renderer.setSize(width, height);
  renderer.shadowMap.enabled = true;
  onTestFinished(async () => {
    const said = complaints.flatMap((spy) => spy.mock.calls);
    const error = renderer.isWebGLRenderer ? renderer.getContext().getError() : 0;
    vi.restoreAllMocks();
    await renderer.dispose();
    renderer.forceContextLoss?.();
    expect(said).toEqual([]);
    expect(error).toBe(0);
  });
  return renderer;
}

export function createRenderer({ pixelRatio, ...parameters } = {}) {
  const renderer = new THREE.WebGLRenderer(parameters);
  // r170 reverses the depth test but not the depth that it clears to, and so would draw nothing.
  if (parameters.reverseDepthBuffer) renderer.getContext().clearDepth(0);
  return prepare(renderer, pixelRatio);
}

export function setUp({ count = 3, renderer = createRenderer(), ...options } = {}) {
  const world = buildWorld(count);
  const split = new ThreeSplitScreen(renderer, world.scene, {
    players: world.players,
    rig: { distance: 6, height: 3 },
    merge: false,
    divider: { width: 0 },
    ...options,
  });
  return { ...world, renderer, split };
}

/** A plain three.js camera for a view, made from the core's numbers without the adapter's help. */
export function plainCamera(frame, view) {
  const { position, forward, up, scale, shift, projection } = view.camera;
  const [x, y] = [frame.width / 2 / scale, frame.height / 2 / scale];
  const camera =
    projection === 'perspective'
      ? new THREE.PerspectiveCamera((360 / Math.PI) * Math.atan(y))
      : new THREE.OrthographicCamera(-x, x, y, -y, -2000, 2000);
  camera.position.copy(position);
  camera.up.copy(up);
  camera.lookAt(new THREE.Vector3().addVectors(position, forward));
  camera.setViewOffset(frame.width, frame.height, -shift.x, -shift.y, frame.width, frame.height);
  return camera;
}

/** WebGPURenderer does some work, such as shadows, only once for each camera in an animation frame. */
export const nextFrame = () => new Promise(requestAnimationFrame);

/** The truth: what the engine alone draws over the whole screen for a view. */
export async function fullScreen(
  { renderer, scene },
  frame,
  view,
  draw = (camera) => renderer.render(scene, camera),
) {
  if (!renderer.isWebGLRenderer) await nextFrame();
  draw(plainCamera(frame, view), view);
  return readPixels(renderer.domElement);
}

/**
 * Draws a frame, and checks that each view, away from its seams, is the full-screen render from its camera.
 * The two cameras differ in their last bits, which may tip a pixel or two on an edge.
 */
export async function expectViewsToMatch(game, { draw, seconds = 0, margin = 2, tolerance = 1, views } = {}) {
  if (!game.renderer.isWebGLRenderer) await nextFrame();
  const frame = game.split.render(seconds);
  const image = readPixels(game.renderer.domElement);
  if (views) expect(frame.views).toHaveLength(views);
  let compared = 0;
  for (const view of frame.views) {
    const where = insideView(frame, view, image, margin);
    if (view.opacity < 1 || !hasPixel(image, where)) continue;
    const truth = await fullScreen(game, frame, view, draw);
    const result = comparePixels(image, truth, {
      tolerance,
      where: (x, y) => where(x, y) && !underGlass(frame, image, x, y),
    });
    if (result.different > 2) {
      const name = expect.getState().currentTestName.replaceAll(/\W+/g, '-');
      await savePicture(`three-${name}`, image);
      await savePicture(`three-${name}-truth`, truth);
    }
    expect(result.different, `pixels of view ${view.id}, off by up to ${result.worst}`).toBeLessThanOrEqual(
      2,
    );
    compared += result.compared;
  }
  expect(compared).toBeGreaterThan(0.5 * image.width * image.height);
  return { frame, image };
}

function underGlass(frame, image, x, y) {
  const point = { x: (x * frame.width) / image.width, y: (y * frame.height) / image.height };
  return frame.views.some((view) => view.opacity < 1 && view.contains(point));
}

function hasPixel(image, where) {
  for (let y = 0; y < image.height; y += 3)
    for (let x = 0; x < image.width; x += 3) if (where(x, y)) return true;
  return false;
}

/** Loses and restores a `WebGLRenderer`'s context, and draws both before and after the renderer hears of the loss. */
export async function loseContext(renderer, draw) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const event = (name) =>
    new Promise((resolve) => renderer.domElement.addEventListener(name, () => setTimeout(resolve)));
  renderer.forceContextLoss();
  draw();
  await event('webglcontextlost');
  draw();
  renderer.getContext().getError();
  renderer.forceContextRestore();
  await event('webglcontextrestored');
  log.mockRestore();
}
