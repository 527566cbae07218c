import { describe, expect, test, vi } from 'vitest';
import { tiles, truthOf } from '../conformance/suite/world.js';
import { isRed, shownAt } from '../support/colors.js';
import { comparePixels, countPixels } from '../support/pixels.js';
import { addTilemap, setUp as setUpLevel } from './level.js';
import { block, isPhaser3, renderers } from './support.js';

describe.for(renderers)('on %s', ([, renderer]) => {
  const setUp = (options, config) => setUpLevel(options, { ...renderer, ...config });

  test('a scene beneath shows through every view, insets too', async () => {
    const insets = [{ follow: { x: 0, y: 0 }, size: 0.5, cornerRadius: 9 }];
    const { scene, ground, players, shoot } = await setUp({ insets });
    for (const thing of [...ground, ...players]) thing.setVisible(false);
    scene.scene.add('sky', {}, true).cameras.main.setBackgroundColor('#f00');
    scene.scene.bringToTop();
    expect(countPixels(shoot(), isRed)).toBe(240 * 160);
  });

  test('no pixel is drawn by two views', async () => {
    const insets = [-50, 50].map((x) => ({ follow: { x, y: 0 }, margin: -10, cornerRadius: 9 }));
    const { scene, ground, players, shoot } = await setUp({ insets }, { backgroundColor: '#000' });
    for (const thing of [...ground, ...players]) thing.setVisible(false);
    block(scene, 0xffffff, -900, -900, 1800).setAlpha(0.5);
    expect(countPixels(shoot(), (red) => Math.abs(red - 127.5) > 1)).toBe(0);
  });

  test('sprites and tiles are culled to each view, which in WebGL is scissored to its box', async () => {
    const { scene, split, shoot } = await setUp();
    const layer = addTilemap(scene);
    const { gl } = scene.renderer;
    const seen = [];
    scene.cameras.main.on('postrender', (camera) =>
      seen.push([camera.renderList.length, layer.cull(camera).length, gl?.getParameter(gl.SCISSOR_BOX)[2]]),
    );
    shoot();
    for (const [index, { box }] of split.frame.views.entries()) {
      expect(seen[index][0]).toBeLessThan(30);
      expect(seen[index][1]).toBeLessThan(0.5 * (box.width / 16 + 5) * (box.height / 16 + 5));
      if (gl) expect(seen[index][2] - box.width).toBeLessThan(2);
    }
    split.configure({ cull: false });
    seen.length = 0;
    shoot();
    expect(seen[0][0]).toBeGreaterThan(tiles.length);
  });

  test('the children of containers are culled, and so are whole containers', async () => {
    const { scene, ground, split, shoot } = await setUp();
    const far = scene.add.container(9000, 0, [block(scene, 0xff0000, 0, 0, 9), scene.add.circle(0, 0, 9)]);
    const level = scene.add.container(0, 0, [...ground, far]);
    const drawn = [];
    scene.cameras.main.on('postrender', ({ renderList }) =>
      drawn.push([renderList.length < 30, renderList.includes(far)]),
    );
    shoot();
    expect(drawn).toEqual(split.frame.views.map(() => [true, false]));
    expect(level.list).toEqual([...ground, far]);
  });

  test('a lone view that shows nearly everything stops culling, for a while', async () => {
    const { main, ground, players, split, step } = await setUp({ transition: 0 });
    const drawn = () => (step(), main.renderList.length);
    split.configure({ players: [{ x: 0, y: 0 }], zoom: 0.1 });
    step();
    split.configure({ zoom: 1 });
    expect(drawn()).toBe(ground.length + players.length);
    // Time passes more quickly with nothing to draw.
    for (const tile of ground) tile.setVisible(false);
    for (let frame = 0; frame < 60; frame++) step();
    for (const tile of ground) tile.setVisible(true);
    expect(drawn()).toBeLessThan(50);
  });

  test("the main camera's flash and fade cover the whole screen once, and a player's only their view", async () => {
    const { scene, main, split, players, shoot } = await setUp({
      divider: { width: 4 },
      insets: [{ follow: { x: 0, y: 0 } }],
    });
    block(scene, 0xff0000, 10, 10, 50).setScrollFactor(0);
    const plain = shoot();
    const mixed = (to) =>
      new ImageData(
        plain.data.map((value, at) => (at % 4 === 3 ? value : (value + to) / 2)),
        240,
      );
    main.flash(200);
    expect(comparePixels(shoot(0.1), mixed(255), { tolerance: 2 }).different).toBe(0);
    main.resetFX().fadeOut(200);
    expect(comparePixels(shoot(0.1), mixed(0), { tolerance: 2 }).different).toBe(0);
    main.resetFX();
    split.effectsOf(players[0]).fadeOut(100, 255, 0, 0);
    const image = shoot(0.2);
    const beside = (player) => split.frame.viewOf(player).worldToScreen(player);
    expect(players.map((player) => isRed(...shownAt(image, beside(player))))).toEqual([true, false, false]);
  });

  test('a shake leaves no hole where things were culled', async () => {
    const { main, split, shoot } = await setUp();
    const random = vi.spyOn(Math, 'random').mockReturnValue(0.9);
    main.shake(1000, 0.3);
    const shaken = shoot(0.1);
    random.mockRestore();
    split.configure({ cull: false });
    main.shakeEffect.update = () => {};
    expect(comparePixels(shoot(), shaken).different).toBe(0);
    main.resetFX();
    expect(comparePixels(shoot(), shaken).different).toBeGreaterThan(1000);
  });

  test('a fixed thing for one player covers only their view, and beforeView can show a thing in one', async () => {
    const { scene, players, split, shoot } = await setUp({ layout: 'vertical' });
    const blindfold = block(scene, 0xff0000, 0, 0, 240, 160).setScrollFactor(0);
    split.showOnlyTo(blindfold, [players[0]]);
    expect(countPixels(shoot(), isRed)).toBe(80 * 160);
    blindfold.destroy();
    const fog = block(scene, 0xff0000, -900, -900, 1800).setVisible(false);
    split.configure({ beforeView: (view) => fog.setVisible(view.players.includes(players[2])) });
    expect(countPixels(shoot(), isRed)).toBe(80 * 160);
  });

  test("it splits the main camera's viewport at its zoom, and other cameras draw as before", async () => {
    const { scene, main, players, split, shoot } = await setUp();
    main.setViewport(40, 20, 200, 120).setZoom(2);
    scene.cameras.add(0, 0, 30, 30).setBackgroundColor('#f00').setScroll(9000, 0);
    shoot();
    const image = shoot(9);
    expect([split.width, split.height, split.frame.views[0].camera.zoom]).toEqual([200, 120, 2]);
    for (const player of players) {
      const { x, y } = split.frame.viewOf(player).worldToScreen({ x: player.x + 2, y: player.y + 2 });
      expect(shownAt(image, { x: x + 40, y: y + 20 })).toEqual([255, 255, 255]);
    }
    expect(countPixels(image, isRed)).toBe(900);
    expect(shownAt(image, { x: 39, y: 100 })).toEqual([0x22, 0x33, 0x44]);
  });

  test("the main camera's bounds hold in every view", async () => {
    const { main, split, shoot } = await setUp();
    main.setBounds(-310, -310, 620, 620);
    shoot();
    for (const { worldBounds } of split.frame.views) {
      const { x, y, width, height } = worldBounds;
      expect(Math.max(-x, -y, x + width, y + height)).toBeLessThan(310.01);
    }
  });

  test('zoomed pixel art shows nothing beyond the bounds', async () => {
    const { scene, main, ground, split, shoot } = await setUp({ zoom: 7, transition: 0 }, { pixelArt: true });
    for (const thing of ground) thing.destroy();
    block(scene, 0xff0000, -100, -100, 200);
    main.setBounds(-100, -100, 200, 200);
    split.configure({ players: [-99, 99].map((x) => ({ x, y: x })) });
    for (const layout of ['vertical', 'horizontal']) {
      split.configure({ layout });
      expect(countPixels(shoot(), isRed)).toBe(240 * 160);
    }
  });

  test('a followed player in pixel art holds still, on a screen of odd size', async () => {
    const config = { width: 241, height: 161, pixelArt: true };
    const { players, ground, split, shoot } = await setUp(
      { zoom: 2, pixelPerfect: true, layout: 'vertical' },
      config,
    );
    for (const thing of ground) thing.destroy();
    for (const player of players) player.setPosition(Math.round(player.x), Math.round(player.y));
    const first = shoot();
    const { x, y } = split.frame.views[1].worldToScreen(players[1]);
    expect([-1, 0].map((by) => shownAt(first, { x: x + by, y: y + by })[0])).toEqual([0x22, 255]);
    for (let step = 0; step < 10; step++) {
      for (const player of players) player.x += 3;
      expect(comparePixels(shoot(1 / 60), first).different).toBe(0);
    }
  });

  test('a followed player in pixel art holds still between whole positions too', async () => {
    const options = { zoom: 3, pixelPerfect: 1 / 3, layout: 'vertical', follow: { smoothing: 0 } };
    const { players, ground, shoot } = await setUp(options, { pixelArt: true });
    for (const thing of ground) thing.destroy();
    // Phaser 4 rounds a sprite under a zoomed camera only when asked.
    for (const player of players) player.setVertexRoundMode?.('fullAuto');
    const first = shoot();
    for (let step = 0; step < 10; step++) {
      for (const player of players) player.x += 1.37;
      expect(comparePixels(shoot(1 / 60), first).different).toBe(0);
    }
  });

  test('followed players in pixel art hold still in Voronoi', async () => {
    const options = { zoom: 2, pixelPerfect: true, follow: { smoothing: 0 } };
    const { players, ground, split, shoot } = await setUp(options, { pixelArt: true });
    for (const thing of ground) thing.destroy();
    for (const player of players) player.setPosition(Math.round(player.x), Math.round(player.y));
    const first = shoot();
    expect(split.frame.views.map((view) => view.rectangular)).toEqual([false, false, false]);
    expect(countPixels(first, (red) => red === 255)).toBeGreaterThanOrEqual(3 * 8 * 8);
    for (let step = 0; step < 6; step++) {
      for (const player of players) player.setPosition(player.x + 3, player.y - 1);
      expect(comparePixels(shoot(1 / 60), first).different).toBe(0);
    }
  });

  test('parallax layers agree across the divider as views merge', async () => {
    const players = [-1, 1].map((side) => ({ x: 100 * side, y: 30 * side }));
    const { ground, split, shoot, game } = await setUp({ players });
    for (const [index, tile] of ground.entries()) tile.setScrollFactor([0.3, 1, 1.5][index % 3]);
    /** How many pixels differ from what the first view's camera would show alone. */
    const seam = () => {
      const image = shoot();
      return comparePixels(image, truthOf(game, split.frame, split.frame.views[0])).different;
    };
    expect(seam()).toBeGreaterThan(5000);
    let last;
    for (let step = 0; step < 600 && split.frame.views.length > 1; step++) {
      const [a, b] = split.frame.views.map(({ camera }) => camera);
      if (last === undefined && Math.hypot(a.x - b.x, a.y - b.y) < 1) last = seam();
      for (const player of players) Object.assign(player, { x: 0.99 * player.x, y: 0.99 * player.y });
      split.update(1 / 60);
    }
    expect(last).toBeLessThan(1000);
    expect(split.frame.views).toHaveLength(1);
  });

  test('a player in a container is followed where it is in the world', async () => {
    const { scene, players, split, shoot } = await setUp();
    scene.add.container(90, 0, [players[0].setPosition(100, 50)]).setScale(2);
    const image = shoot();
    expect(shownAt(image, split.frame.viewOf(players[0]).worldToScreen({ x: 294, y: 104 }))).toEqual([
      255, 255, 255,
    ]);
  });
});

test.skipIf(isPhaser3)(
  'a vignette leaves a view culled and scissored, unlike a filter that moves pixels',
  async () => {
    const { scene, main, ground, split, shoot } = await setUpLevel({}, renderers[0][1]);
    const { gl } = scene.renderer;
    const probe = scene.add.extern();
    let seen;
    probe.render = () => seen.push([main.renderList.length, gl.getParameter(gl.SCISSOR_BOX)[2]]);
    const firstView = () => ((seen = []), shoot(), seen[0]);
    const plain = firstView();
    expect(plain[0]).toBeLessThan(ground.length);
    expect(plain[1] - split.frame.views[0].box.width).toBeLessThan(2);
    main.filters.internal.addVignette();
    expect(firstView()).toEqual(plain);
    main.filters.internal.addBarrel(0.5);
    const [count, width] = firstView();
    expect([count > plain[0], width]).toEqual([true, 240]);
  },
);
