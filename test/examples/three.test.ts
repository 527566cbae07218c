import { expect, test } from 'vitest';
import { openHeld } from './support/examples.js';

test('the angled split’s divider sweeps through every angle as the players orbit', async () => {
  const { page, problems } = await openHeld('angled-split/');
  const sectors = await page.evaluate(() =>
    Array.from({ length: 960 }, (_, step) => {
      orbit((step * Math.PI) / 480);
      const [{ from, to }] = split.update(1 / 60).dividers;
      return Math.floor((18 * Math.atan2(to.y - from.y, to.x - from.x)) / Math.PI + 36) % 18;
    }),
  );
  expect(new Set(sectors).size).toBe(18);
  expect(problems).toEqual([]);
});

for (const renderer of ['WebGL', 'WebGPU'])
  test(
    `on the island, with ${renderer}, keys steer and every switch works`,
    { tags: renderer === 'WebGPU' ? ['repeat'] : [] },
    async () => {
      const { page, problems, playUntil } = await openHeld(`three-scene/?renderer=${renderer}`);
      expect(await page.evaluate(() => Boolean(split.renderer.isWebGPURenderer))).toBe(renderer === 'WebGPU');
      const place = () => page.evaluate(() => game.walkers[0].position.x);
      // Bots have wandered for as long as the page took to load, perhaps to where a tree bars the way.
      await page.evaluate(() => {
        game.party.wander = false;
        for (const [seat, member] of game.party.members.entries())
          Object.assign(member, { x: seat, y: 0, velocity: { x: 0, y: 0 } });
        game.step(0, () => 0);
      });
      await page.keyboard.down('KeyA');
      await playUntil(place).toBeLessThan(-0.5);
      await page.keyboard.up('KeyA');
      expect(await page.evaluate(() => game.party.members[0].bot)).toBeUndefined();
      await playUntil(() => page.locator('.score:visible', { hasText: 'P1' }).count()).toBe(1);

      const viewCount = () => page.evaluate(() => split.render(5).views.length);
      await page.getByLabel('merge').uncheck();
      await page.getByLabel('players', { exact: true }).fill('8');
      expect(await viewCount()).toBe(8);
      await page.getByLabel('players', { exact: true }).fill('2');
      await page.getByLabel('resolution').fill('0.5');
      for (const select of await page.locator('select:enabled').all()) {
        const choices = await select.locator('option').allTextContents();
        if (choices.includes('WebGPU')) continue;
        for (const choice of choices) {
          await select.selectOption(choice);
          expect(await viewCount(), choice).toBe(2);
        }
      }
      expect(problems).toEqual([]);
    },
  );
