import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { repository } from '../../tools/alias.js';
import { openPage } from '../support/browser.js';
import { run } from './support/run.js';

// The default, so that the tests leave the same build as `npm run site` does.
const base = '/couchcam/';
const site = join(repository, 'site');
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(ending));
const read = (...path) => readFileSync(join(...path), 'utf8');
const patiently = { timeout: 20_000 };
let server;

beforeAll(async () => {
  await run(repository, 'npm run site', { SITE_BASE: base });
  server = await preview({
    root: repository,
    base,
    configFile: false,
    appType: 'mpa',
    build: { outDir: site },
    preview: { port: 0 },
  });
});
afterAll(() => server?.close());

async function open(path) {
  const opened = await openPage(server.resolvedUrls.local[0] + path, {
    viewport: { width: 900, height: 500 },
  });
  await opened.page.waitForLoadState('networkidle');
  return opened;
}

test('every link, heading, picture and script is found under the sub-path', () => {
  const pages = filesIn(site, '.html');
  expect(pages).toEqual(expect.arrayContaining(['index.html', join('examples', 'index.html')]));
  const isFound = ({ pathname, hash }) => {
    const file = join(site, pathname.slice(base.length).replace(/(^|\/)$/, '$1index.html'));
    if (!pathname.startsWith(base) || !existsSync(file)) return false;
    return !hash || read(file).includes(`id="${decodeURIComponent(hash.slice(1))}"`);
  };
  const dead = pages.flatMap((page) => {
    const links = new Set(read(site, page).match(/(?<= (href|src)=")(?![a-z]+:)[^"]+/g));
    return [...links]
      .filter((link) => !isFound(new URL(link, `file://${base}${page}`)))
      .map((link) => `${page}: ${link}`);
  });
  expect(dead).toEqual([]);
});

test('the reference gives units and defaults, and names no internal class', async () => {
  const api = join(repository, 'docs/api');
  const reference = filesIn(api, '.md')
    .map((file) => read(api, file))
    .join('\n');
  expect(reference).toMatch(/`transition\?`.*Seconds.*Default.*0\.5/);

  const source = join(repository, 'src');
  const classes = filesIn(source, '.ts').flatMap(
    (file) => read(source, file).match(/(?<=^export (abstract )?class )\w+/gm) ?? [],
  );
  const entries = filesIn(source, 'index.ts')
    .map((file) => read(source, file))
    .join('\n');
  // Comments speak of the engines' own Vector3.
  const internal = classes.filter((name) => name !== 'Vector3' && !new RegExp(`\\b${name}\\b`).test(entries));
  expect(internal).toContain('SplitScreenBase');
  expect(internal.filter((name) => new RegExp(`(\`|: )${name}[\`.<;,)]`).test(reference))).toEqual([]);
});

test('the figures answer to the mouse, the keys and their sliders', async () => {
  const { page, problems } = await open('docs/how-it-works.html');
  const reading = (name) => () => page.locator(`#figure-${name} svg > text`).last().textContent();
  const handle = (name, letter) => page.locator(`#figure-${name}`).getByLabel(`Move ${letter}`);
  /** To a point in the figure's own units. */
  async function drag(name, letter, x, y) {
    await handle(name, letter).hover();
    const box = await page.locator(`#figure-${name} .stage`).boundingBox();
    await page.mouse.down();
    await page.mouse.move(box.x + (x * box.width) / 640, box.y + (y * box.width) / 640);
    await page.mouse.up();
  }

  const ids = await page.locator('main [id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids, 'a figure finds its patterns and clips by id').toEqual([...new Set(ids)]);

  await drag('bisector', '?', 310, 135);
  await expect.poll(reading('bisector'), patiently).toMatch(/128 from A and 128 from B/);
  await handle('bisector', '?').press('ArrowLeft');
  await expect.poll(reading('bisector'), patiently).toMatch(/124 from A and 132 from B/);

  await page.getByLabel('Cuts').fill('0');
  await expect.poll(reading('clipping'), patiently).toMatch(/100%/);

  expect((await reading('fair-areas')()).match(/20%/g)).toHaveLength(5);
  await page.getByLabel('balance').fill('0');
  await expect.poll(reading('fair-areas'), patiently).not.toMatch(/(20%.*){5}/);

  // The same place, between the two outlines, is reached from outside and then from inside.
  for (const [x, state] of [
    [245, /^Split/],
    [219, /^Split/],
    [170, /^Merged/],
    [219, /^Merged/],
  ]) {
    await drag('hysteresis', 'B', x, 140);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect.poll(reading('hysteresis'), patiently).toMatch(state);
  }

  expect(await reading('blending')()).toMatch(/^Two cameras/);
  await drag('blending', 'B', 80, 120);
  await expect.poll(reading('blending'), patiently).toMatch(/^One camera.*0\.00/);
  expect(problems).toEqual([]);
});

test('the home page leads to the game, and on to a feature that is loaded on demand, and back', async () => {
  const { page, problems } = await open('');
  const follow = (name) => page.getByRole('link', { name, exact: true }).first().click();
  await follow('Game');
  await page.waitForFunction(() => window.split?.frame.views.length > 0);
  await follow('Features');
  await page.waitForFunction(() => window.play);
  await page.getByLabel('Feature').selectOption('hud');
  await page.waitForFunction(() => document.querySelector('.hud')?.style.transform);
  await follow('Manual');
  await page.getByRole('heading', { name: 'couchcam' }).waitFor();
  expect(problems).toEqual([]);
});
