import { describe, expect, test } from 'vitest';
import { colorAt, countPixels, pixelRatios } from '../../support/pixels.js';
import {
  attach,
  createGame,
  expectAll,
  expectSame,
  expectViewsToMatch,
  layouts,
  pixelsOf,
  place,
  ring,
  start,
  truthOf,
} from './world.js';

export function testPictures(driver) {
  const tags = driver.repeatsPictures ? ['repeat'] : [];

  describe('each view equals the full-screen render from its camera', { tags }, () => {
    test.for(pixelRatios)('in every layout, at pixel ratio %s', async (pixelRatio) => {
      const running = await start(driver, { transition: 0 }, { pixelRatio });
      for (const [index, layout] of layouts.entries()) {
        const count = [4, 2, 3, 5, 3][(index + pixelRatios.indexOf(pixelRatio)) % 5];
        running.split.configure({ layout, players: ring(driver, count) });
        expect((await expectViewsToMatch(running)).views).toHaveLength(count);
      }
      expect(running.game.canvas.width).toBe(244 * pixelRatio);
    });

    test('in a partly merged party', async () => {
      const players = [...ring(driver, 3, 10), place(driver, 320, 200)];
      const { views } = await expectViewsToMatch(await start(driver, { players }));
      expect(views.map((view) => view.players.length).sort()).toEqual([1, 3]);
    });

    const cameras =
      driver.dimensions === 2
        ? [
            { zoom: 0.7 },
            { worldHeight: 100 },
            { yUp: true },
            { rotation: 30 },
            { rotation: -110, yUp: true },
          ]
        : [
            { rig: { distance: 120, height: 150, yaw: 30 } },
            { rig: { height: 150, projection: 'orthographic' } },
          ];
    test('with each kind of camera', async () => {
      const { game, setup } = await createGame(driver, { players: ring(driver, 3) });
      const { options } = setup;
      const usual = { ...options };
      for (const camera of cameras) {
        for (const key of Object.keys(options)) delete options[key];
        Object.assign(options, usual, camera);
        await expectViewsToMatch(await attach(game));
        await game.detach();
      }
    });

    test('with a zoom for each view, and in a shake', { tags: 'smoke' }, async () => {
      const running = await start(driver, { players: ring(driver, 3), layout: 'grid', transition: 0 });
      for (const [index, player] of running.split.players.entries())
        running.split.setZoom(player, 0.7 + 0.4 * index);
      running.split.shake({ duration: 1 });
      const { views } = await expectViewsToMatch(running, 0.1);
      const sizeIn = (view) => {
        const [player] = view.players;
        return view.worldToScreen({ ...player, x: player.x + 1 }).x - view.worldToScreen(player).x;
      };
      const sizes = views.map(sizeIn);
      expect(Math.max(...sizes) / Math.min(...sizes)).toBeGreaterThan(1.5);
    });

    if (driver.dimensions === 2) {
      test('with a rotation for each view', async () => {
        const options = { players: ring(driver, 3), layout: 'grid', rotationOf: (player) => player.x / 4 };
        const { views } = await expectViewsToMatch(await start(driver, options));
        expect(new Set(views.map((view) => view.camera.rotation)).size).toBe(3);
      });
    }

    test('under rounded insets that overlap, each with its own zoom', { tags: 'smoke' }, async () => {
      const look = driver.dimensions === 2 ? { zoom: 0.5 } : { rig: { height: 400 } };
      const style = { size: 0.4, margin: -10, cornerRadius: 15, ...look };
      const insets = ring(driver, 2, 150).map((follow) => ({ follow, ...style }));
      const running = await start(driver, { players: ring(driver, 3), insets }, { pixelRatio: 1.5 });
      const { views } = await expectViewsToMatch(running);
      expect(views.map((view) => view.overlay)).toEqual([false, false, false, true, true]);
    });

    test.for([
      ['a peel', { layout: 'vertical', splitDistance: 100 }, ({ players }) => (players[0].x += 70)],
      ['a swap', { layout: 'picture-in-picture' }, (split) => split.configure({ main: split.players[1] })],
      ['a change of layout', { merge: false }, (split) => split.configure({ layout: 'horizontal' })],
      ['a join', { merge: false }, (split) => split.addPlayer(place(driver, -200, 250))],
    ])('in the middle of %s', async ([, options, change]) => {
      const running = await start(driver, { players: ring(driver, 2, 25), ...options }, { pixelRatio: 1.25 });
      running.shoot();
      change(running.split);
      const shapes = new Set();
      for (let step = 0; step < 6; step++) {
        const { views } = await expectViewsToMatch(running, 0.08);
        shapes.add(JSON.stringify(views.map((view) => view.polygons)));
      }
      expect(shapes.size).toBeGreaterThan(3);
    });

    test('after the engine is resized', { tags: 'smoke' }, async () => {
      const running = await start(driver, { players: ring(driver, 3) }, { pixelRatio: 1.5 });
      running.shoot();
      for (const size of [
        [320, 120],
        [150, 210],
      ]) {
        await running.game.resize(...size);
        const { width, height } = await expectViewsToMatch(running);
        expect([width, height]).toEqual(size);
      }
    });
  });

  test('a translucent inset is mixed in as one picture', { tags: 'smoke' }, async () => {
    const insets = [{ follow: place(driver, -140, 90), size: 0.5, opacity: 0.6, cornerRadius: 12 }];
    const { game, split, shoot } = await start(driver, { players: ring(driver, 1), insets });
    const image = shoot();
    const { frame } = split;
    const [under, over] = frame.views.map((view) => truthOf(game, frame, view));
    const mixed = under.data.map((value, at) => value + 0.6 * (over.data[at] - value));
    await expectSame(image, new ImageData(mixed, image.width), pixelsOf(frame, frame.views[1], image), 3);
    await expectSame(image, under, pixelsOf(frame, frame.views[0], image));
  });

  test('dividers have their width in screen units, and any CSS colour', { tags: 'smoke' }, async () => {
    const options = { players: ring(driver, 2), layout: 'vertical', divider: { width: 6, color: 'lime' } };
    const { split, shoot } = await start(driver, options, {
      pixelRatio: 2,
      tiles: [],
      background: '#000000',
    });
    expect(countPixels(shoot(), (_red, green) => green > 250)).toBe(12 * 328);
    split.configure({ divider: { color: 'rgb(0 255 0 / 50%)' } });
    expect(Math.abs(colorAt(shoot(), 244, 100)[1] - 128)).toBeLessThan(3);
  });

  test.for(pixelRatios)(
    'no pixel is left out at pixel ratio %s, over a sweep of layouts or as players merge and split',
    { tags },
    async (pixelRatio) => {
      const floors = ['#ffffff', '#00ff00'].map((color, side) => {
        return { x: -3000 + 3000 * side, y: -1500, width: 3000, height: 3000, color };
      });
      const odd = { width: 161, height: 103, pixelRatio, tiles: floors };

      const { split, shoot } = await start(driver, { transition: 0, merge: false }, odd);
      let turn = 0;
      for (const layout of layouts) {
        // Eighths of a turn put seams through the centres of pixels.
        for (const [count, phase] of [
          [2, 0],
          [2, Math.PI / 4],
          [3, 1],
          [4, 1e-9],
          [7, 2.2],
          [layout === 'voronoi' ? 32 : 5, 0.01],
        ]) {
          // Floors take turns, so that a pixel left over from the last frame shows too.
          const floor = floors[turn++ % 2];
          split.configure({ layout, players: ring(driver, count, 300, phase, floor.x + 1500) });
          expectAll(shoot(), floor.color, `${count} in ${layout}`);
        }
      }

      const players = ring(driver, 4, 250, 0, 1500);
      split.configure({ layout: 'voronoi', merge: undefined, players });
      split.update(0);
      split.configure({ transition: undefined });
      const viewCounts = new Set();
      for (let step = 0; step < 24; step++) {
        const places = ring(driver, 4, 5 + 250 * Math.abs(Math.cos(step / 5.4)) ** 3, step / 6, 1500);
        for (const [index, player] of players.entries()) Object.assign(player, places[index]);
        if (step === 18) split.configure({ layout: 'grid' });
        expectAll(shoot(0.2), floors[1].color, `step ${step}`);
        viewCounts.add(split.frame.views.length);
      }
      expect([...viewCounts]).toEqual(expect.arrayContaining([1, 4]));
    },
  );
}
