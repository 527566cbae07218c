import { expect, test } from 'vitest';
import { open } from './support/examples.js';

const patiently = { timeout: 20_000 };

test.for(['pixi', 'phaser'])(
  'in the %s example, keys steer, gems score and the HUD takes clicks',
  async (name) => {
    const { page, problems } = await open(`${name}/`, { viewport: { width: 560, height: 320 } });
    await page.waitForFunction(() => window.split?.frame.views.length);
    // The bots have been walking for as long as the page took to start. On a slow machine, the game's time is slow too.
    await page.evaluate(() => {
      hunt.party.wander = false;
      split.configure({ transition: 0 });
      for (const [index, hunter] of hunt.hunters.entries()) {
        Object.assign(hunter.member, { x: 700 * index, y: 500 * (index % 2), velocity: { x: 0, y: 0 } });
        Object.assign(hunter.gem, { x: -80, y: 0 });
        hunter.score = 0;
      }
    });
    await page.keyboard.down('KeyA');
    await expect.poll(() => page.evaluate(() => hunt.hunters[0].score), patiently).toBeGreaterThan(0);
    await page.keyboard.up('KeyA');
    expect(await page.evaluate(() => split.players[0].x)).toBeLessThan(-40);
    await expect.poll(() => page.evaluate(() => split.frame.views.length), patiently).toBe(3);
    expect(await page.textContent('.help')).toContain('WASD');

    await page.mouse.click(460, (await page.evaluate(() => split.height)) - 30);
    const shapes = () => page.evaluate(() => split.frame.views.map((view) => view.rectangular));
    await expect.poll(shapes, patiently).toEqual([true, true, true]);
    expect(problems).toEqual([]);
  },
);
