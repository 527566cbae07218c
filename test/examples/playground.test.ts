import { expect, test } from 'vitest';
import { stepFramesByHand } from '../../tools/step-frames.js';
import { open } from './support/examples.js';

async function openPlayground() {
  const { page, problems } = await open('playground/', { initScript: stepFramesByHand });
  const nextFrame = () => page.evaluate(() => advance(100));
  await nextFrame();
  /** Polls a reading, with a frame of the game before each. */
  const playUntil = (read) => expect.poll(() => nextFrame().then(read), { interval: 0, timeout: 60_000 });
  const member = (seat) =>
    page.evaluate((seat) => ({ x: party.members[seat].x, y: party.members[seat].y }), seat);
  const viewCount = () => page.evaluate(() => split.frame.views.length);
  return { page, problems, member, viewCount, nextFrame, playUntil };
}

test('in the playground, keys and a gamepad steer and the screen splits', async () => {
  const { page, problems, member, viewCount, playUntil } = await openPlayground();
  expect(await page.locator('nav [aria-current=page]').textContent()).toBe('Playground');
  await page.getByLabel('bots wander').uncheck();
  const [first, second, third] = await Promise.all([0, 1, 2].map(member));

  await page.keyboard.down('KeyA');
  await page.keyboard.down('ArrowRight');
  await page.evaluate(() => {
    navigator.getGamepads = () => [null, null, { axes: [0.1, 0], buttons: [] }, null];
  });
  await playUntil(async () => first.x - (await member(0)).x).toBeGreaterThan(600);
  expect((await member(1)).x - second.x).toBeGreaterThan(400);
  expect(await page.evaluate(() => Boolean(party.members[2].bot)), 'a resting stick takes no seat').toBe(
    true,
  );

  await page.evaluate(() => {
    navigator.getGamepads = () => [null, null, { axes: [0, 1], buttons: [] }, null];
  });
  await playUntil(async () => (await member(2)).y - third.y).toBeGreaterThan(600);
  await playUntil(viewCount).toBeGreaterThanOrEqual(3);
  for (const key of ['KeyA', 'ArrowRight']) await page.keyboard.up(key);
  expect(problems).toEqual([]);
});

test('every control works, at both ends of its range', async () => {
  const { page, problems, nextFrame } = await openPlayground();
  for (const folder of await page.locator('.lil-children .lil-title').all()) {
    await folder.click();
    await nextFrame();
  }
  for (const checkbox of await page.getByRole('checkbox').all()) {
    await checkbox.click();
    await nextFrame();
  }
  for (const select of await page.locator('select').all()) {
    for (let index = (await select.locator('option').count()) - 1; index >= 0; index--) {
      await select.selectOption({ index });
      await nextFrame();
    }
  }
  for (const name of ['teleport', 'shake', 'leave or rejoin', 'teleport', 'shake', 'leave or rejoin']) {
    await page.getByRole('button', { name }).click();
    await nextFrame();
  }
  const numbers = await page.locator('.lil-number input:enabled').all();
  expect(numbers.length).toBeGreaterThan(5);
  for (const input of numbers) {
    const before = await input.inputValue();
    for (const value of ['-99999', '99999', before]) {
      await input.fill(value);
      await nextFrame();
    }
  }
  await page.getByLabel('players', { exact: true }).fill('7');
  expect(await page.evaluate(() => split.players.length)).toBe(7);
  expect(problems).toEqual([]);
});
