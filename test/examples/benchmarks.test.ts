import { expect, test } from 'vitest';
import { open } from './support/examples.js';

test('the benchmarks run, and their table is copied with the name of the GPU', async () => {
  const { page, problems } = await open('benchmarks/');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const status = () => page.textContent('output');
  for (const word of ['three', 'large']) await page.getByLabel(word, { exact: true }).uncheck();
  await page.click('#run');
  expect(await status()).toBe('Choose at least one under Engines.');

  await page.getByLabel('canvas', { exact: true }).check();
  await page.click('#run');
  await expect.poll(status, { timeout: 100_000 }).toBe('Finished.');
  await page.click('#copy');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^GPU: .*SwiftShader/);
  for (const name of ['Voronoi', 'grid', 'tuned loop', 'plain loop', 'full-frame', 'one camera'])
    expect(copied).toMatch(new RegExp(`\\| ${name} +\\| 4 +\\| [\\d.]+ `));
  expect(problems).toEqual([]);
});
