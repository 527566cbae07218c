import { expect, test } from 'vitest';
import { serveExamples } from './support/examples.js';

const open = serveExamples();
const patiently = { timeout: 20_000 };

test.for(['pixi', 'phaser'])(
  'in the %s example, keys steer, gems score and the HUD takes clicks',
  async (name) => {
    const { page, problems } = await open(`${name}/`, { viewport: { width: 560, height: 320 } });
    await page.waitForFunction(() => window.split?.frame.views.length);
    const start = await page.evaluate(() => {
      const [{ member, gem }] = hunt.hunters;
      hunt.party.wander = false;
      Object.assign(gem, { x: member.x - 450, y: member.y });
      return member.x;
    });
    await page.keyboard.down('KeyA');
    await expect.poll(() => page.evaluate(() => hunt.hunters[0].score), patiently).toBe(1);
    await page.keyboard.up('KeyA');
    expect(await page.evaluate(() => split.players[0].x)).toBeLessThan(start - 400);
    await expect.poll(() => page.evaluate(() => split.frame.views.length), patiently).toBeGreaterThan(1);

    await page.mouse.click(460, 290);
    const shapes = () => page.evaluate(() => split.frame.views.map((view) => view.rectangular));
    await expect.poll(shapes, patiently).toEqual([true, true, true]);
    expect(problems).toEqual([]);
  },
);
