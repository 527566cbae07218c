import { Camera } from '@babylonjs/core/Cameras/camera.js';
import '@babylonjs/core/Engines/WebGPU/Extensions/engine.multiRender.js';
import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.js';
import { SSAO2RenderingPipeline } from '@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/ssao2RenderingPipeline.js';
import { expect, test } from 'vitest';
import { comparePixels, insideView, readPixels } from '../support/pixels.js';
import { createCanvas, createEngine } from './engine.js';
import './features.js';
import { createWorld } from './world.js';

const [width, height] = [256, 128];
/** Nearer to the screen's edge than this, a view lacks neighbours that a centred picture has. */
const reach = 14;

async function createWebGPUEngine() {
  const engine = new WebGPUEngine(createCanvas(width, height), { antialias: false });
  await engine.initAsync();
  return engine;
}

// Babylon's own occlusion is wrong under a lens shift, so the truth is its centred picture, moved by the shift.
// Its noise is random, and repeats 32 times across the screen. A move of a quarter gives both sides the same noise.
test.for([
  ['a pre-pass', {}],
  ['a geometry buffer, in a right-handed scene', { usesGeometryBuffer: true, rightHanded: true }],
  ['a pre-pass, under an orthographic rig', { projection: 'orthographic' }],
  ['a pre-pass, on WebGPU', { create: createWebGPUEngine }],
])('ambient occlusion by %s is the same in an off-centre view as in a centred one', async ([, settings]) => {
  const {
    usesGeometryBuffer,
    rightHanded,
    projection,
    create = () => createEngine(width, height),
  } = settings;
  const world = createWorld({ engine: await create(), rightHanded });
  const { scene, camera, canvas } = world;
  const players = [...world.players, { x: -10, y: 0, z: 10 }];
  const split = await world.start({ players, layout: 'grid', rig: { distance: 7, height: 9, projection } });
  const plain = world.settled;
  if (projection) {
    // The effect reads the lens from these fields, and not from the matrix that the truth is drawn with.
    const [x, y] = [width, height].map((side) => side / 2 / split.frame.views[0].camera.scale);
    const mode = Camera.ORTHOGRAPHIC_CAMERA;
    Object.assign(camera, { mode, orthoLeft: -x, orthoRight: x, orthoBottom: -y, orthoTop: y });
  }
  const pipeline = new SSAO2RenderingPipeline('occlusion', scene, 1, [camera], usesGeometryBuffer);
  Object.assign(pipeline, { samples: 16, radius: 0.6, totalStrength: 2, expensiveBlur: false });
  const image = await world.settle();
  expect(comparePixels(image, plain, { tolerance: 8 }).different, 'shaded pixels').toBeGreaterThan(300);

  for (const view of split.frame.views) {
    const { shift } = view.camera;
    expect([Math.abs(shift.x), Math.abs(shift.y)]).toEqual([width / 4, height / 4]);
    world.truthOf({ camera: { ...view.camera, shift: { x: 0, y: 0 } } });
    const isInside = insideView(split.frame, view, image);
    const where = (x, y) => Math.min(x, y, width - x, height - y) > reach && isInside(x, y);
    const { compared, different } = comparePixels(image, readPixels(canvas, shift), { where, tolerance: 3 });
    expect(different / compared).toBeLessThan(0.005);
  }
});
