import * as pc from 'playcanvas';
import { CameraFrame as CameraFrameScript } from 'playcanvas/scripts/esm/camera-frame.mjs';
import { expect, test } from 'vitest';
import { comparePixels } from '../support/pixels.js';
import { unlit } from './engine.js';
import { createWorld } from './world.js';

/** Reads pixels from five to the left and right, as a blur would. */
class Ghosts extends pc.PostEffect {
  shader = pc.ShaderUtils.createShader(this.device, {
    uniqueName: 'ghosts',
    attributes: { aPosition: pc.SEMANTIC_POSITION },
    vertexGLSL: pc.PostEffect.quadVertexShader,
    fragmentGLSL: `uniform sampler2D source;
      void main() {
        ivec2 at = ivec2(gl_FragCoord.xy), last = textureSize(source, 0) - 1;
        gl_FragColor = (texelFetch(source, min(at + ivec2(5, 0), last), 0) + texelFetch(source, max(at - ivec2(5, 0), 0), 0)) / 2.;
      }`,
  });

  render(input, output, rect) {
    this.device.scope.resolve('source').setValue(input.colorBuffer);
    this.drawQuad(output, this.shader, rect);
  }
}

/** The warning that the engine's queue is deprecated is not the adapter's. */
function queueOf(camera) {
  console.warn.mockImplementationOnce(() => {});
  const { postEffects } = camera;
  console.warn.mockReset();
  return postEffects;
}

function addBloom(app, camera, change = (_frame) => {}) {
  const frame = new pc.CameraFrame(app, camera);
  Object.assign(frame.bloom, { intensity: 0.1, blurLevel: 3 });
  change(frame);
  frame.update();
  return frame;
}

const addLamps = ({ players, box }) =>
  players.map((player) =>
    box(unlit('#ff8040', { emissiveIntensity: 20 }), [0, 1, 0], [60, 0.2, 0.2], {}, player),
  );

test('a queue of post-effects is right in each view, through a merge and a resize', async () => {
  const world = await createWorld();
  const { app, truth, players, start, resize, expectViewsToMatch } = world;
  const effect = new Ghosts(app.graphicsDevice);
  const addEffects = (camera) => (queueOf(camera).addEffect(effect), queueOf(camera));
  addEffects(truth);
  // The engine would draw the UI layer after the effects, and clear the screen for it.
  truth.layers = truth.layers.filter((id) => id !== pc.LAYERID_UI);
  for (const layer of app.scene.layers.layerList) layer.removeCamera(truth);
  const split = start({ addEffects });
  await expectViewsToMatch(split);
  split.configure({ players: [players[0]] });
  await expectViewsToMatch(split);
  split.configure({ players, effectReach: 6 });
  resize(120, 130);
  await expectViewsToMatch(split);
});

test.for([
  ['bloom', () => {}],
  [
    'ambient occlusion and depth of field',
    ({ ssao, dof }) => {
      Object.assign(ssao, { type: pc.SSAOTYPE_COMBINE, radius: 3, samples: 4 });
      Object.assign(dof, { enabled: true, focusDistance: 10, focusRange: 2 });
    },
  ],
])("a CameraFrame's %s stays in its view, and is destroyed with it", async ([, change]) => {
  const world = await createWorld();
  const { app, truth, start, expectViewsToMatch } = world;
  addLamps(world);
  const frames = [addBloom(app, truth, change)];
  const addEffects = (camera) => frames[frames.push(addBloom(app, camera, change)) - 1];
  const split = start({ addEffects });
  await expectViewsToMatch(split);
  expect(frames).toHaveLength(4);
  split.dispose();
  frames[0].destroy();
  expect(frames.filter((frame) => frame.renderPassCamera)).toEqual([]);
});

test("the Editor's cameraFrame script serves every view, and its changes reach them", async () => {
  const world = await createWorld();
  const { app, camera, truth, start, shoot, expectViewsToMatch } = world;
  addLamps(world);
  camera.entity.addComponent('script');
  const script = camera.entity.script.create(CameraFrameScript);
  Object.assign(script.bloom, { enabled: true, intensity: 0.1, blurLevel: 3 });
  const frame = addBloom(app, truth, ({ rendering }) => (rendering.samples = script.rendering.samples));
  const split = start();
  const glowing = await expectViewsToMatch(split);
  script.bloom.intensity = 0.02;
  expect(comparePixels(shoot(), glowing, { tolerance: 3 }).different).toBeGreaterThan(1000);
  script.enabled = false;
  frame.destroy();
  await expectViewsToMatch(split);
});

test("effects that are left on the game's camera get one warning", async () => {
  const { app, camera, start, shoot } = await createWorld();
  const frame = addBloom(app, camera);
  console.warn.mockImplementation(() => {});
  start();
  shoot();
  shoot();
  expect(console.warn.mock.calls).toEqual([[expect.stringContaining('addEffects')]]);
  console.warn.mockClear();
  frame.destroy();
});

test('a change of scene ends the split screen, and frees its effects', async () => {
  const { app, camera, start, shoot } = await createWorld();
  shoot();
  const countTargets = () => app.graphicsDevice.targets.size;
  const before = countTargets();
  camera.entity.addComponent('script');
  camera.entity.script.create(CameraFrameScript);
  start();
  shoot();
  expect(countTargets()).toBeGreaterThan(before + 3);
  // As `changeScene` does.
  while (app.root.children.length > 0) app.root.children[0].destroy();
  expect(countTargets()).toBe(before);
  expect(app.scene.layers.getLayerByName('couchcam')).toBeNull();
});
