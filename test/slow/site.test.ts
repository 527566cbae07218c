import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from 'vitepress';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { pages as manual } from '../../docs/.vitepress/pages.js';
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
const phone = { width: 390, height: 700 };
const strays = ['.', 'docs', 'docs/pictures', 'tools'].map((folder) =>
  join(repository, folder, 'stray-note.md'),
);
let server;

beforeAll(async () => {
  for (const stray of strays) writeFileSync(stray, '# Not for the site\n');
  try {
    await run(repository, 'npm run site', { SITE_BASE: base });
  } finally {
    for (const stray of strays) rmSync(stray);
  }
  // As `npm run site:preview` does.
  ({ server } = await serve({ root: join(repository, 'docs'), base, port: 0 }));
  if (!server.listening) await once(server, 'listening');
});
afterAll(() => void server?.close());

const addressOf = (path) => `http://localhost:${server.address().port}${base}${path}`;

async function open(path, viewport = { width: 900, height: 500 }) {
  const opened = await openPage(addressOf(path), { viewport });
  await opened.page.waitForLoadState('networkidle');
  return opened;
}

test('Markdown that is not a page of the manual is not published', () => {
  expect(filesIn(site, '.html').filter((page) => page.includes('stray'))).toEqual([]);
});

test('an address with no last slash leads to its page', async () => {
  const { page } = await open('docs/api', phone);
  await page.getByRole('heading', { name: 'API reference', level: 1 }).waitFor();
  for (const [path, query] of [
    ['examples', ''],
    ['examples/features', '?feature=rooms'],
  ]) {
    await page.goto(addressOf(path + query), { waitUntil: 'commit' });
    await page.waitForURL(addressOf(`${path}/${query}`));
    await page.waitForFunction(() => window.split?.frame.views.length > 0);
  }
});

test('no table runs off the side, on a phone or a desktop', async () => {
  const { page } = await open('', phone);
  const paths = [...manual.map((name) => `docs/${name}.html`), 'index.html', 'docs/api/couchcam.html'];
  for (const width of [phone.width, 1280]) {
    await page.setViewportSize({ ...phone, width });
    // Each page's text goes into this one, which is much quicker than loading them all.
    const tooWide = await page.evaluate(async (addresses) => {
      const found = [];
      for (const address of addresses) {
        const other = new DOMParser().parseFromString(await (await fetch(address)).text(), 'text/html');
        document.querySelector('.vp-doc').replaceWith(other.querySelector('.vp-doc'));
        for (const { scrollWidth, clientWidth, textContent } of document.querySelectorAll('html, table'))
          if (scrollWidth > clientWidth + 1) found.push(`${address}: ${textContent.slice(0, 50)}`);
      }
      return found;
    }, paths.map(addressOf));
    expect(tooWide, `at ${width} px`).toEqual([]);
  }
});

test('a search names what it found, and stops with the word in sight', async () => {
  const { page } = await open('', phone);
  const word = 'mergeDistance';
  for (const [path, title] of [
    ['docs/layouts', /Merging > /],
    ['docs/api/couchcam', /> mergeDistance\?$/],
  ]) {
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill(word);
    const result = page.locator(`a.result[href^="${base}${path}.html"]`).first();
    expect(await result.getAttribute('aria-label')).toMatch(title);
    await result.click();
    await page.waitForURL(`**/${path}.html#*`);
    const words = page.locator('main code', { hasText: word });
    const isInSight = () =>
      words.evaluateAll((all) =>
        all.some((code) => {
          const { x, y, width, height } = code.getBoundingClientRect();
          return code.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }),
      );
    await expect.poll(isInSight, patiently).toBe(true);
  }
});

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
