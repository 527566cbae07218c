import { SplitScreen, SplitScreen3D } from 'couchcam';
import * as presets from 'couchcam/presets';
import { expect, onTestFinished, test, vi } from 'vitest';
import { boxesIn, faultIn, settle } from './support/invariants.js';
import { about, SCREEN, start } from './support/setup.js';

test('a 2D player may have a position', () => {
  const { camera } = new SplitScreen({ ...SCREEN, players: [{ position: { x: 30, y: 40 } }] }).update(0)
    .views[0];
  expect([camera.x, camera.y]).toEqual([30, 40]);
});

test('positionOf finds things and insets that have no position of their own, and leaves the rest', () => {
  const body = (x) => ({ translation: () => ({ x, y: 0 }) });
  const positionOf = (each) => each.translation();
  for (const thing of [body(400), { x: 400, y: 0 }, { position: { x: 400, y: 0 } }]) {
    const split = new SplitScreen({
      ...SCREEN,
      players: [body(0)],
      positionOf,
      keepInFrame: [thing],
      insets: [{ follow: thing }],
    });
    const [main, inset] = split.update(0).views;
    const middle = { x: inset.box.x + inset.box.width / 2, y: inset.box.y + inset.box.height / 2 };
    expect([main.camera.x, inset.screenToWorld(middle).x]).toEqual(about(expect, [200, 400]));
  }
});

test.each([
  ['2D', SplitScreen],
  ['3D', SplitScreen3D],
])('in %s, a position that goes missing gets one warning with its name', (_, Split) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  for (const missing of [null, undefined]) {
    for (const positionOf of [undefined, ({ position }) => position]) {
      const [player, thing] = ['Anna', 'Boss'].map((name) => ({ name, position: { x: 1, y: 2, z: 3 } }));
      const split = new Split({ ...SCREEN, players: [player], keepInFrame: [thing], positionOf });
      split.update(0);
      warn.mockClear();
      player.position = thing.position = missing;
      expect(settle(split).positionOf(player)).toMatchObject({ x: 1, y: 2 });
      expect(warn.mock.calls.map(([text]) => /\((\w+)\)/.exec(text)[1])).toEqual(['Anna', 'Boss']);
    }
  }
});

test('changing an object of options does nothing until it is given again', () => {
  const inset = { follow: { x: 0, y: 0 }, size: 0.2, zoom: 1, border: { width: 2 } };
  const options = { follow: { offset: { x: 0 } }, divider: { width: 4 }, insets: [inset], keepInFrame: [] };
  const { split, frame } = start([[0, 0]], options);
  const picture = (now) => [
    boxesIn(now),
    now.views.map(({ camera }) => ({ ...camera })),
    now.lines.map(({ width }) => width),
  ];
  const [before, { id }] = [picture(frame), frame.views[1]];
  options.follow.offset.x = 100;
  options.keepInFrame.push({ x: 300, y: 0 });
  Object.assign(inset, { size: 0.4, zoom: 2, follow: { x: 50, y: 0 } }).border.width = 9;
  split.configure({ transition: 0.4 });
  expect(picture(settle(split))).toEqual(before);
  split.configure(options);
  const [main, changed] = settle(split).views;
  expect([main.camera.x, changed.id, changed.camera.zoom, changed.box.height]).toEqual(
    about(expect, [250, id, 2, 432]),
  );
});

test.each(Object.entries(presets))('the %s preset suits 2D and 3D', (_, preset) => {
  for (const Split of [SplitScreen, SplitScreen3D]) {
    const players = [0, 3000].map((x) => ({ x, y: 0, z: 0 }));
    expect(faultIn(settle(new Split({ ...preset, ...SCREEN, players })), players)).toBeUndefined();
  }
});
