import { expect, test } from 'vitest';
import { openHeld } from './support/examples.js';

test("in the PlayCanvas canyon, keys steer, and a click claims a crystal for the view's player", async () => {
  const { page, problems, nextFrame, playUntil } = await openHeld('playcanvas/?shadows=false');
  const place = () => page.evaluate(() => split.players[0].getPosition().x);
  await page.evaluate(() => (party.wander = false));
  const start = await place();
  await page.keyboard.down('KeyA');
  await playUntil(place).toBeLessThan(start - 0.5);
  await page.keyboard.up('KeyA');

  await page.evaluate(() => {
    split.configure({ transition: 0 });
    for (const [seat, member] of party.members.entries())
      Object.assign(member, { x: 25 * (seat - 1), y: 0, velocity: { x: 0, y: 0 } });
    crystals[0].setPosition(2.5, 1, 2);
  });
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
