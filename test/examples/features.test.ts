import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stepFramesByHand } from '../../tools/step-frames.js';
import { open } from './support/examples.js';

const names = readdirSync(new URL('../../examples/features/each', import.meta.url)).map((file) =>
  file.replace('.ts', ''),
);

/** Opens a feature with the page's loop held, and gives a function that plays some seconds of the game. */
async function openFeature(query) {
  const { page, problems } = await open(`features/?${query}`, { initScript: stepFramesByHand });
  await page.waitForFunction(() => window.play, undefined, { polling: 20 });
  await page.evaluate(() => advance(0));
  const play = (seconds) =>
    page.evaluate((seconds) => {
      for (let time = 0; time < seconds; time += 0.1) window.play(0.1);
    }, seconds);
  return { page, problems, play };
}

test.each(names)('%s plays with no error, and shows its source', async (name) => {
  const { page, problems, play } = await openFeature(`feature=${name}`);
  await page.mouse.click(100, 200);
  await play(2);
  expect(await page.getByLabel('Feature').inputValue()).toBe(name);
  expect(await page.locator('pre').textContent()).toContain("from '../game.js'");
  expect(problems).toEqual([]);
});

test("the picker opens the HUD, whose elements lie in their players' views", async () => {
  const { page, problems } = await open('features/?feature=unknown&layout=grid');
  await page.waitForFunction(() => window.play);
  await page.getByLabel('Feature').selectOption('hud');
  await page.waitForFunction(() => document.querySelector('.hud')?.style.transform);
  const owners = await page.evaluate(() =>
    [...document.querySelectorAll('.hud')].map((panel) => {
      const { left, top, right, bottom } = panel.getBoundingClientRect();
      const ownerAt = (x, y) => split.frame.viewAt({ x, y }).players.map(({ name }) => name);
      return `${panel.textContent}: ${ownerAt(left, top)} ${ownerAt(right, bottom)}`;
    }),
  );
  expect(owners.toSorted()).toEqual(['Player 1: 1 1', 'Player 2: 2 2', 'Player 3: 3 3']);
  expect(problems).toEqual([]);
});

test('the beacon drives Web Audio: silent from afar, and on the right from its left', async () => {
  const { page, play } = await openFeature('feature=audio');
  await page.mouse.click(100, 200);
  const heardFrom = async (x) => {
    await page.evaluate((x) => {
      party.wander = false;
      for (const player of party.members) Object.assign(player, { x, y: 0 });
      const { setTargetAtTime } = AudioParam.prototype;
      window.driven = new Set();
      AudioParam.prototype.setTargetAtTime = function (...values) {
        driven.add(this);
        return setTargetAtTime.apply(this, values);
      };
    }, x);
    await play(1);
    return () => page.evaluate(() => [...driven].map(({ value }) => value));
  };
  const near = await heardFrom(0);
  await expect.poll(async () => (await near())[0]).toBeGreaterThan(0.1);
  await expect.poll(async () => (await near())[1]).toBeGreaterThan(0.5);
  const far = await heardFrom(-2000);
  await expect.poll(async () => (await far())[0]).toBeLessThan(0.001);
});
