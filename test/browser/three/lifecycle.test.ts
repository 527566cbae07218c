import { ThreeSplitScreen } from 'couchcam/three';
import * as THREE from 'three';
import { expect, test, vi } from 'vitest';
import { colorAt, insideView, readPixels } from '../support/pixels';
import { describePaths, paths, servesWebGPU } from './support/renderers';
import { expectViewsToMatch, loseContext, nextFrame, plainCamera, setUp } from './support/world';

/** Counts an object's draws, as a shadow and in views. */
function countDraws(objects) {
  const counts = { shadows: 0, views: 0 };
  for (const object of objects) {
    object.onBeforeShadow = () => counts.shadows++;
    object.onAfterRender = (_renderer, scene) => (counts.views += Number(!scene.overrideMaterial));
  }
  return counts;
}

function stateOf({ renderer, scene, sun }) {
  const { autoClear, sortObjects, toneMapping, outputColorSpace } = renderer;
  return {
    settings: [autoClear, sortObjects, toneMapping, outputColorSpace, renderer.info.autoReset],
    shared: [scene.matrixWorldAutoUpdate, scene.children.length, sun.shadow.autoUpdate],
    viewport: renderer.getViewport(new THREE.Vector4()),
    scissor: [renderer.getScissor(new THREE.Vector4()), renderer.getScissorTest()],
    clear: [renderer.getClearColor(new THREE.Color()).getHex(), renderer.getClearAlpha()],
    targets: [renderer.getRenderTarget(), renderer.getOutputRenderTarget?.()],
  };
}

describePaths(Object.keys(paths).slice(0, 3), (path) => {
  const start = async (options = {}) =>
    setUp({ ...(await paths[path]()), divider: { width: 2 }, ...options });

  // This fails if three.js changes the internal that culling leans on.
  test('from the first frame, views are culled to their polygons, and shared work is done once', async () => {
    const { split, renderer, scene, boxes, players } = await start({ count: 4 });
    scene.add(new THREE.Sprite()).children.at(-1).layers.set(1);
    split.configure({ layersOf: (player) => (player === players[1] ? [1] : undefined) });
    const counts = countDraws(boxes);
    const matrixUpdates = vi.spyOn(boxes[0], 'updateMatrixWorld');
    const frame = split.render(0);
    const ours = { ...counts };
    expect(matrixUpdates).toHaveBeenCalledTimes(1);
    expect(ours.shadows).toBe(boxes.length);

    counts.views = 0;
    for (const view of frame.views) renderer.render(scene, plainCamera(frame, view));
    expect(ours.views).toBeLessThan(0.7 * counts.views);
  });

  test('a merged party costs what the engine alone does', async () => {
    const { split, renderer, scene, players } = await start({ merge: true });
    for (const player of players) player.position.setScalar(0);
    const frame = split.update(0);
    // Older revisions would reset the count after the shadows.
    renderer.info.autoReset = false;
    const costOf = (draw) => {
      renderer.info.reset();
      draw();
      const { render, memory } = renderer.info;
      return [render.drawCalls ?? render.calls, render.triangles, memory.textures, memory.geometries];
    };
    await nextFrame();
    renderer.render(scene, plainCamera(frame, frame.views[0]));
    const alone = costOf(() => renderer.render(scene, plainCamera(frame, frame.views[0])));
    expect(costOf(() => split.draw(frame))).toEqual(alone);
  });

  test('the renderer and scene are left as they were, even when a callback throws', async () => {
    const game = await start();
    const { split, renderer, players } = game;
    renderer.toneMapping = THREE.NeutralToneMapping;
    renderer.setClearColor('#456', 0.5);
    renderer.setScissor(1, 2, 30, 40);
    const before = stateOf(game);
    split.render(0);
    expect(stateOf(game)).toEqual(before);
    const fail = () => {
      throw new Error('from the game');
    };
    const isLast = (view) => view.players.includes(players[2]);
    split.configure({ composerOf: (view) => (isLast(view) ? { render: fail } : undefined) });
    expect(() => split.render(0)).toThrow('from the game');
    expect(stateOf(game)).toEqual(before);
    split.configure({ composerOf: undefined });
    await expectViewsToMatch(game, { views: 3, margin: 3 });
  });

  test('textures are reused, and dispose frees them', async () => {
    const { split, renderer, scene, players } = await start();
    const memory = () => [renderer.info.memory.textures, renderer.info.memory.geometries];
    const frame = split.update(0);
    for (const view of frame.views) renderer.render(scene, plainCamera(frame, view));
    const before = memory();
    split.textureOf(frame.views[0]);
    split.render(0);
    const inUse = memory();
    expect(inUse[0]).toBeGreaterThan(before[0]);
    for (let step = 0; step < 5; step++) {
      players[0].position.z += 0.5;
      split.render(0.1);
    }
    expect(memory()).toEqual(inUse);
    split.dispose();
    expect(memory()).toEqual(before);
  });
});

test.for([false, true])(
  'it carries on after the context is lost and restored (composite: %s)',
  async (composite) => {
    const game = setUp({ composite });
    const { split, renderer } = game;
    split.render(0);
    await loseContext(renderer, () => split.render(0));
    await expectViewsToMatch(game, { views: 3 });
  },
);

// A WebGPURenderer never draws again, so a game makes a new one, and a new split screen.
test.runIf(servesWebGPU)(
  'when a WebGPURenderer loses its device, frames go on and dispose works',
  async () => {
    const { split, renderer } = setUp(await paths['WebGPURenderer on WebGL']());
    split.render(0);
    const lost = new Promise((resolve) => {
      const usual = renderer.onDeviceLost;
      console.error.mockImplementation(() => {});
      renderer.onDeviceLost = (info) => resolve(usual.call(renderer, info));
    });
    renderer.backend.gl.getExtension('WEBGL_lose_context').loseContext();
    await lost;
    console.error.mockClear();
    split.configure({ resolutionOf: () => 0.5 });
    expect(split.render(0).views).toHaveLength(3);
    split.dispose();
  },
);

test('what lies in a view’s box beyond its slanted edges is masked, and the scene keeps no mask', () => {
  const { split, renderer, scene, floor } = setUp();
  const before = scene.children.length;
  const frame = split.update(0);
  const [view] = frame.views;
  let drawn;
  floor.onAfterRender = () => (drawn ??= readPixels(renderer.domElement));
  scene.background.set('#000');
  split.draw(frame);
  const isFloor = (x, y) => colorAt(drawn, x, y)[1] > 0;
  const spill = frame.views.slice(1).map((other) => insideView(frame, other, drawn, 4));
  const counts = { spill: 0, shaded: 0 };
  for (let y = view.box.y; y < view.box.y + view.box.height; y++) {
    for (let x = view.box.x; x < view.box.x + view.box.width; x++) {
      if (!spill.some((isInside) => isInside(x, y))) continue;
      counts.spill++;
      counts.shaded += Number(isFloor(x, y));
    }
  }
  expect(counts.spill).toBeGreaterThan(500);
  expect(counts.shaded).toBe(0);
  expect(scene.children).toHaveLength(before);
});

test('a canvas of no size draws nothing, and recovers', async () => {
  const game = setUp();
  game.renderer.setSize(0, 0);
  expect(game.split.render(0).width).toBe(0);
  game.renderer.setSize(120, 80);
  await expectViewsToMatch(game, { seconds: 1, views: 3 });
});

test('bad input gets an error that names it, and changes nothing', async () => {
  const game = setUp({ layout: 'grid' });
  const { split, renderer, scene } = game;
  expect(() => new ThreeSplitScreen(scene, renderer)).toThrow(/renderer must be a WebGLRenderer/);
  expect(() => new ThreeSplitScreen(renderer, { players: [] })).toThrow(/scene must be a Scene/);
  for (const [options, message] of [
    [{ compsite: true }, /no option 'compsite'/],
    [{ composite: 1 }, /composite must be a boolean/],
    [{ near: 5, far: 2 }, /near must be less than far/],
    [{ divider: { color: 'blurple' } }, /divider.color must be a CSS colour/],
    [{ far: 1, layout: 'gird' }, /layout must be/],
  ]) {
    expect(() => split.configure(options)).toThrow(message);
  }
  for (const [name, result] of Object.entries({
    resolutionOf: 0,
    opacityOf: NaN,
    layersOf: 32,
    composerOf: {},
    cameraOf: scene,
  })) {
    split.configure({ [name]: () => result });
    expect(() => split.render(0)).toThrow(`${name}'s result must be`);
    split.configure({ [name]: undefined });
  }
  await expectViewsToMatch(game, { views: 3 });
});
