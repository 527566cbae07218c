import { expect, test } from 'vitest';
import { serveExamples } from './support/examples.js';

const open = serveExamples();
const patiently = { timeout: 20_000 };

async function openPlayground() {
  const { page, problems } = await open('playground/');
  await page.waitForFunction(() => window.split?.frame);
  const member = (seat) =>
    page.evaluate((seat) => ({ x: party.members[seat].x, y: party.members[seat].y }), seat);
  const viewCount = () => page.evaluate(() => split.frame.views.length);
  return { page, problems, member, viewCount };
}

test('in the playground, keys and a gamepad steer and the screen splits', async () => {
  const { page, problems, member, viewCount } = await openPlayground();
  expect(await page.locator('nav [aria-current=page]').textContent()).toBe('Playground');
  await page.getByLabel('bots wander').uncheck();
  const [first, second, third] = await Promise.all([0, 1, 2].map(member));

  await page.keyboard.down('KeyA');
  await page.keyboard.down('ArrowRight');
  await page.evaluate(() => {
    navigator.getGamepads = () => [null, null, { axes: [0.1, 0], buttons: [] }, null];
  });
  await expect.poll(async () => first.x - (await member(0)).x, patiently).toBeGreaterThan(600);
  expect((await member(1)).x - second.x).toBeGreaterThan(400);
  expect(await page.evaluate(() => Boolean(party.members[2].bot)), 'a resting stick takes no seat').toBe(
    true,
  );

  await page.evaluate(() => {
    navigator.getGamepads = () => [null, null, { axes: [0, 1], buttons: [] }, null];
  });
  await expect.poll(async () => (await member(2)).y - third.y, patiently).toBeGreaterThan(600);
  await expect.poll(viewCount, patiently).toBeGreaterThanOrEqual(3);
  expect(problems).toEqual([]);
});

test('every control works, at both ends of its range', async () => {
  const { page, problems } = await openPlayground();
  const nextFrame = () => page.evaluate(() => new Promise(requestAnimationFrame));
  for (const folder of await page.locator('.lil-children .lil-title').all()) await folder.click();
  for (const checkbox of await page.getByRole('checkbox').all()) await checkbox.click();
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
