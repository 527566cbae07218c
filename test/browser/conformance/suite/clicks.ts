import { expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import { colorAt, insideView } from '../../support/pixels.js';
import { channelsOf, place, ring, start, tiles } from './world.js';

/** Two points of a view, far apart, that are well inside a tile: as near its seams as there are any. */
function targetsIn(frame, view, image) {
  const isInside = insideView(frame, view, image, 4);
  const scale = image.width / frame.width;
  const targets = [];
  for (let y = 4; y < frame.height - 4; y += 3) {
    for (let x = 4; x < frame.width - 4; x += 3) {
      if (!isInside(x * scale, y * scale)) continue;
      const colors = [-3, 3].flatMap((dx) =>
        [-3, 3].map((dy) => colorAt(image, (x + dx) * scale, (y + dy) * scale)),
      );
      const shows = (wanted) =>
        colors.every((color) => wanted.every((value, at) => Math.abs(value - color[at]) < 2));
      const tile = tiles.find(({ color }) => shows(channelsOf(color)));
      if (tile) targets.push({ x, y, tile });
    }
  }
  expect(targets.length).toBeGreaterThan(1);
  return [targets[0], targets.at(-1)];
}

/** With the browser's own mouse. The tests' frame fills the window, so the two have the same coordinates. */
function click(canvas, { x, y }) {
  canvas.scrollIntoView();
  const { left, top } = canvas.getBoundingClientRect();
  return commands.clickAt(left + x, top + y);
}

export function testClicks(driver) {
  const inset = { follow: place(driver, 30, 30), size: 0.4, corner: 'bottom-left', avoidPlayers: false };
  const turned = driver.dimensions === 2 ? { rotation: 25, zoom: 0.8 } : { rig: { height: 200, yaw: 25 } };
  test.for([
    ['slanted views and an inset', 1.5, { players: ring(driver, 3), insets: [inset] }],
    ['a turned grid', 1, { players: ring(driver, 3), layout: 'grid', ...turned }],
    ['a merged party', 2, { players: ring(driver, 2, 10, 0, 200) }],
  ])(
    'a click reaches the thing that is drawn under it, in %s',
    { tags: 'smoke' },
    async ([, pixelRatio, options]) => {
      const { game, setup, split, shoot } = await start(driver, options, { pixelRatio });
      const image = shoot();
      for (const view of split.frame.views.slice()) {
        for (const { tile, ...position } of targetsIn(split.frame, view, image)) {
          setup.onClick.mockClear();
          await click(game.canvas, position);
          game.render(0);
          expect(setup.onClick.mock.calls.map(([clicked]) => clicked)).toEqual([tile]);
          const [, { x, y }] = setup.onClick.mock.calls[0];
          const onScreen = view.worldToScreen(place(driver, x, y));
          expect(Math.hypot(onScreen.x - position.x, onScreen.y - position.y)).toBeLessThan(2);
        }
      }
    },
  );
}
