import { expect, test } from 'vitest';
import { stepFramesByHand } from '../../tools/step-frames.js';
import { open, openHeld } from './support/examples.js';
import { expectPictureInSight, leaveAndComeBack, readControls } from './support/panels.js';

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
      await playUntil(() => page.locator('footer b', { hasText: 'P1' }).count()).toBe(1);

      const viewCount = () => page.evaluate(() => split.render(5).views.length);
      await page.getByLabel('merge').uncheck();
      await page.getByLabel('players', { exact: true }).fill('8');
      expect(await viewCount()).toBe(8);
      await page.getByLabel('players', { exact: true }).fill('2');
      await page.getByLabel('resolution').fill('0.5');
      await page.getByLabel('rigOf').check();
      for (const select of await page.locator('select:enabled').all()) {
        const choices = await select.locator('option').allTextContents();
        if (choices.includes('WebGPU')) continue;
        for (const choice of choices) {
          await select.selectOption(choice);
          expect(await viewCount(), choice).toBe(2);
        }
      }
      await page.getByLabel('cameraOf').check();
      expect(await page.evaluate(() => split.render(5).views[0].camera.own)).toBe(true);
      expect(await page.getByLabel('rigOf').isDisabled()).toBe(true);
      expect(problems).toEqual([]);
    },
  );

test('where there is no WebGPU, the island says so and keeps its settings, as it does after Back', async () => {
  const initScript = `(${stepFramesByHand})(); delete Navigator.prototype.gpu`;
  const { page, problems } = await open('three-scene/', { initScript });
  await page.getByLabel('layout').selectOption('vertical');
  await page.getByLabel('merge').uncheck();
  await page.getByLabel('players').fill('2');
  const before = await readControls(page);
  await page.getByLabel('renderer').selectOption('WebGPU');
  await page.waitForFunction(
    () => window.split && document.querySelector('.notice:not([hidden])'),
    undefined,
    { polling: 20 },
  );
  expect(await page.getByRole('alert').textContent()).toContain('no WebGPU');
  expect(await readControls(page)).toEqual(before);
  expect(await page.evaluate(() => split.renderer.isWebGLRenderer)).toBe(true);

  await page.getByLabel('players').fill('3');
  await page.keyboard.press('Enter');
  await leaveAndComeBack(page);
  expect(await page.evaluate(() => split.update(0).views.map(({ rectangular }) => rectangular))).toEqual([
    true,
    true,
    true,
  ]);
  await expectPictureInSight(page);
  expect(problems).toEqual([]);
});
