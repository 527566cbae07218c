import { expect, test } from 'vitest';
import { openHeld, steerAndScatter } from './support/examples.js';

test("in the PlayCanvas canyon, keys steer, and a click claims a crystal for the view's player", async () => {
  const opened = await openHeld('playcanvas/?shadows=false');
  const { page, problems, nextFrame, playUntil } = opened;
  await steerAndScatter(opened, () => split.players[0].getPosition().x);
  await page.evaluate(() => void crystals[0].setPosition(2.5, 1, 2));
  await playUntil(() => page.evaluate(() => split.frame.views.length)).toBe(3);
  await nextFrame();
  const isClaimed = () => page.evaluate(() => crystals[0].render.material === split.players[1].glow);
  expect(await isClaimed()).toBe(false);
  const { x, y } = await page.evaluate(() => {
    const { x, y } = split.camera.worldToScreen(crystals[0].getPosition());
    const { left, top } = split.app.graphicsDevice.canvas.getBoundingClientRect();
    return { x: left + x, y: top + y };
  });
  await page.mouse.click(x, y);
  expect(await isClaimed()).toBe(true);
  expect(problems).toEqual([]);
});
