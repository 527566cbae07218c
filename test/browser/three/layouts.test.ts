import * as THREE from 'three';
import { expect, test } from 'vitest';
import { colorAt, comparePixels, countPixels, insideView, pixelRatios, readPixels } from '../support/pixels';
import { describePaths, paths } from './support/renderers';
import { expectViewsToMatch, fullScreen, height, places, setUp, width } from './support/world';

function expectColor(actual, expected, tolerance = 2) {
  for (const [k, channel] of expected.entries())
    expect(Math.abs(actual[k] - channel), `${actual} for ${expected}`).toBeLessThanOrEqual(tolerance);
}

/** With nothing to draw, each view is the flat colour that `colorOf` gives it, over a blue clear colour. */
function flatten({ split, renderer }, colorOf) {
  const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color() });
  renderer.setClearColor('#00f');
  split.scene = scene;
  split.configure({ beforeView: (view) => scene.background.set(colorOf(view)) });
}

describePaths(Object.keys(paths), (path) => {
  const start = async (options = {}, parameters = {}) =>
    setUp({ ...(await paths[path](parameters)), ...options });

  test('views stay right through changes of layout, a resize, a merge and a split', async () => {
    const game = await start({ count: 4, merge: true });
    const { split, players, renderer } = game;
    await expectViewsToMatch(game, { views: 4 });
    split.configure({ layout: 'grid' });
    const { frame } = await expectViewsToMatch(game, { seconds: 0.2 });
    expect(frame.views.some((view) => !view.rectangular)).toBe(true);
    renderer.setSize(151, 203);
    await expectViewsToMatch(game, { seconds: 5, views: 4 });
    expect([split.width, split.height]).toEqual([151, 203]);

    split.configure({ layout: 'voronoi', transition: 0 });
    players[1].position.set(-6.4, 0, 2);
    split.update(1);
    await expectViewsToMatch(game, { seconds: 1, views: 3 });
    players[2].position.set(-6.8, 0, 1.5);
    players[3].position.set(-7, 0, 2.6);
    split.update(1);
    await expectViewsToMatch(game, { seconds: 1, views: 1, margin: 0 });
    for (const [k, player] of players.entries()) player.position.fromArray(places[k]);
    await expectViewsToMatch(game, { seconds: 1, views: 4 });
  });

  test('a rectangle peels out of the party’s view', async () => {
    const game = await start({ count: 2, layout: 'vertical', merge: true, transition: 1 });
    const [anna, ben] = game.players;
    ben.position.copy(anna.position);
    while (game.split.update(1 / 60).views.length === 1) ben.position.x += 0.05;
    for (const seconds of [0.25, 0.25]) {
      const { frame } = await expectViewsToMatch(game, { seconds, views: 2 });
      expect(frame.views.map((view) => view.overlay)).toEqual([false, true]);
    }
  });

  test.for([0, 12])('insets with corners of radius %d overlap in order', async (cornerRadius) => {
    const game = await start({
      layout: 'picture-in-picture',
      inset: { size: 0.45, margin: -20, cornerRadius, avoidPlayers: false },
    });
    const minimap = {
      follow: game.players[0],
      corner: 'bottom-left',
      margin: 6,
      cornerRadius: 0,
      rig: { distance: 0, height: 20, projection: 'orthographic' },
    };
    game.split.configure({ insets: [minimap] });
    const { frame } = await expectViewsToMatch(game, { views: 4 });
    const [first, second] = frame.views
      .filter((view) => view.overlay && view.players.length > 0)
      .map((view) => view.box);
    expect(Math.abs(first.x - second.x)).toBeLessThan(first.width - 10);
  });

  test('every device pixel is drawn, at any pixel ratio, with MSAA', async () => {
    const game = await start({ count: 5 }, { antialias: true });
    const { split, renderer, players } = game;
    flatten(game, (view) => (view.id % 2 ? '#f00' : '#0f0'));
    renderer.setSize(101, 67);
    for (const [index, pixelRatio] of pixelRatios.entries()) {
      renderer.setPixelRatio(pixelRatio);
      for (const layout of ['voronoi', 'grid', 'vertical']) {
        split.configure({ layout, resolutionOf: (view) => (index === 2 && view.id % 3 === 0 ? 0.37 : 1) });
        for (const seconds of [0.17, 5]) {
          players[0].position.x += 0.37;
          // What a pixel that nothing draws would show.
          renderer.clear();
          split.render(seconds);
          const undrawn = countPixels(
            readPixels(renderer.domElement),
            (red, green, blue, alpha) => blue > 0 || alpha < 255 || red + green < 250,
          );
          expect(undrawn, `${layout} at ${pixelRatio} after ${seconds} s`).toBe(0);
        }
      }
    }
  });

  test('the view that gets a click is the one that drew the pixel', async () => {
    const game = await start({ count: 5 });
    const colors = ['#ff0000', '#00ff00', '#ffff00', '#ff00ff', '#00ffff', '#ffffff'];
    const colorOf = (view) => colors[game.players.indexOf(view.players[0]) + 1];
    flatten(game, colorOf);
    game.split.configure({ insets: [{ follow: game.players[0], cornerRadius: 10 }] });
    const frame = game.split.render(0);
    const image = readPixels(game.renderer.domElement);
    for (const view of frame.views) {
      const bytes = [1, 3, 5].map((at) => parseInt(colorOf(view).slice(at, at + 2), 16));
      const expected = new ImageData(
        Uint8ClampedArray.from(image.data, (_, at) => bytes[at % 4] ?? 255),
        width,
      );
      expect(comparePixels(image, expected, { where: insideView(frame, view, image, 0.75) }).different).toBe(
        0,
      );
    }
  });

  test('translucent views blend with what is under them', async () => {
    const game = await start({
      count: 2,
      insets: [{ follow: new THREE.Object3D(), opacity: 0.5, cornerRadius: 8 }],
    });
    const { split, renderer, players } = game;
    flatten(game, (view) => (view.overlay ? '#0f0' : '#f00'));
    const colorOf = (view) => {
      const { x, y } = view.overlay
        ? { x: view.box.x + 20, y: view.box.y + 15 }
        : view.worldToScreen(view.players[0].position);
      return colorAt(readPixels(renderer.domElement), x, y);
    };
    expectColor(colorOf(split.render(0).views.at(-1)), [128, 128, 0, 255]);
    renderer.setClearColor('#000080');
    split.configure({ opacityOf: (view) => (view.players.includes(players[1]) ? 0.25 : undefined) });
    const frame = split.render(0);
    expectColor(colorOf(frame.viewOf(players[0])), [255, 0, 0, 255]);
    expectColor(colorOf(frame.viewOf(players[1])), [64, 0, 96, 255]);
  });

  test('dividers have their width, colour and fade, with smooth edges, whatever the tone mapping', async () => {
    const game = await start(
      { count: 2, merge: true, divider: { width: 5, color: '#ff8040' } },
      { pixelRatio: 2 },
    );
    const { split, renderer, players } = game;
    flatten(game, () => '#000');
    renderer.toneMapping = THREE.ReinhardToneMapping;
    const inkedWidth = () => {
      const [{ from, to }] = split.frame.lines;
      const image = readPixels(renderer.domElement);
      let red = 0;
      for (let x = 0; x < image.width; x++) red += colorAt(image, x, height)[0] / 255;
      return (red / 2) * Math.abs(Math.sin(Math.atan2(to.y - from.y, to.x - from.x)));
    };
    split.render(0);
    const image = readPixels(renderer.domElement);
    expectColor(colorAt(image, width, height), [255, 128, 64, 255], 1);
    expect(inkedWidth()).toBeCloseTo(5, 1);
    expect(countPixels(image, (red) => red > 40 && red < 215)).toBeGreaterThan(2 * height);

    split.configure({ divider: { color: 'rgb(255 128 64 / 50%)' } });
    split.render(0);
    expect(inkedWidth()).toBeCloseTo(2.5, 1);
    while (split.update(1 / 60).lines[0].opacity > 0.6) players[1].position.lerp(players[0].position, 0.002);
    expect(inkedWidth(split.render(0))).toBeCloseTo(2.5 * split.frame.lines[0].opacity, 1);
  });

  test('a view at half resolution is the half-size render, enlarged', async () => {
    const game = await start();
    const { split, renderer, players } = game;
    split.configure({ resolutionOf: (view) => (view.players.includes(players[1]) ? 0.5 : 1) });
    const frame = split.render(0);
    const image = readPixels(renderer.domElement);
    const view = frame.viewOf(players[1]);
    const where = insideView(frame, view, image, 1);
    expect(
      comparePixels(image, await fullScreen(game, frame, view), { where, tolerance: 8 }).different,
    ).toBeGreaterThan(200);
    renderer.setPixelRatio(0.5);
    const small = await fullScreen(game, frame, view);
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(await createImageBitmap(small), 0, 0, width, height);
    expect(
      comparePixels(image, context.getImageData(0, 0, width, height), { where, tolerance: 8 }).different,
    ).toBeLessThan(10);
  });

  test('a view’s texture shows its box upright and in true colours on the game’s own material', async () => {
    const game = await start({ count: 4, layout: 'grid' });
    const { split, renderer, players } = game;
    const view = split.update(0).viewOf(players[1]);
    const map = split.textureOf(view);
    const monitor = new THREE.Mesh(
      new THREE.PlaneGeometry(1, 1).translate(0.5, 0.5, -1),
      new THREE.MeshBasicMaterial({ map }),
    );
    for (const size of [
      [width, height],
      [200, 120],
    ]) {
      renderer.setSize(...size);
      const { frame, image } = await expectViewsToMatch(game, { views: 4 });
      expect(split.textureOf(view)).toBe(map);
      renderer.render(monitor, new THREE.OrthographicCamera(-1, 1, 1, -1));
      const where = insideView(frame, view, image, 1);
      expect(comparePixels(readPixels(renderer.domElement), image, { where, tolerance: 2 }).different).toBe(
        0,
      );
    }
  });

  test('it draws into the renderer’s target, for an effect over the whole screen', async () => {
    const game = await start();
    const { split, renderer, scene } = game;
    const target = new THREE.WebGLRenderTarget(width, height, { type: THREE.HalfFloatType, samples: 4 });
    const material = new THREE.MeshBasicMaterial({ map: target.texture, color: '#f84' });
    const quad = new THREE.Mesh(new THREE.PlaneGeometry(2, 2).translate(0, 0, -1), material);
    if (!renderer.isWebGLRenderer) quad.scale.y = -1;
    const tinted = (draw) => {
      renderer.setRenderTarget(target);
      const result = draw();
      expect(renderer.getRenderTarget()).toBe(target);
      renderer.setRenderTarget(null);
      renderer.render(quad, new THREE.OrthographicCamera(-1, 1, 1, -1));
      return result;
    };
    await expectViewsToMatch(
      { ...game, split: { render: () => tinted(() => split.render(0)) } },
      { views: 3, draw: (camera) => tinted(() => renderer.render(scene, camera)) },
    );
  });
});

test('a translucent border is even all round an inset’s rounded corners', async () => {
  const border = { width: 8, color: '#ff000080' };
  const game = setUp({
    count: 1,
    insets: [{ follow: new THREE.Object3D(), size: 0.6, cornerRadius: 24, border }],
  });
  flatten(game, () => '#000');
  game.split.render(0);
  const image = readPixels(game.renderer.domElement);
  expect(countPixels(image, (red) => Math.abs(red - 128) < 2)).toBeGreaterThan(2000);
  expect(countPixels(image, (red) => red > 140)).toBe(0);
});
