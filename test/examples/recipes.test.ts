import { chromium } from 'playwright';
import { afterAll, afterEach, beforeEach, expect, inject, test } from 'vitest';
import { serveRecipes } from './recipes/serve.js';

// These run the code of docs/adapter.md and docs/other-engines.md, as it stands on those pages. With PICTURES=1
// they save screenshots in .cache/pictures.
const server = await serveRecipes();
const browser = await chromium.connect(inject('browserAddress'));
// p5.js asks a CDN for its messages, unless it finds a file for the locale beside the page.
const page = await browser.newPage({
  locale: 'en-US',
  deviceScaleFactor: 2,
  viewport: { width: 660, height: 240 },
});
afterAll(() => Promise.all([browser.close(), server.close()]));

const problems = [];
page.on('pageerror', (error) => problems.push(error.message));
page.on('console', (message) => {
  const isWarning = message.type() === 'warning' && /couchcam|INVALID_/.test(message.text());
  if (message.type() === 'error' || isWarning) problems.push(message.text());
});
beforeEach(() => page.goto(server.resolvedUrls.local[0]));
afterEach(() => expect(problems.splice(0)).toEqual([]));

const anna = [-380, -250];
const ben = [390, -120];
const cleo = [40, 380];

const place = (...places) => page.evaluate((places) => recipe.place(places), places);
const configure = (changes) => page.evaluate((changes) => recipe.configure(changes), changes);

/** The time that the split screen is told of while the game plays for 0.04 s. */
const secondsUpdated = () =>
  page.evaluate(async () => {
    recipe.window.secondsUpdated = 0;
    await recipe.play(1, 40);
    return recipe.window.secondsUpdated;
  });

/** Each view must be the picture of one camera, under the lines, under the HUD. */
async function expectPicture(name, viewCount, [width, height]) {
  const { views, lines, holes, sizes } = await page.evaluate(() => recipe.compare());
  const path = `.cache/pictures/${expect.getState().currentTestName.replaceAll(' ', '-')}-${name}.png`;
  if (process.env.PICTURES) await page.screenshot({ path });
  expect(sizes, name).toEqual({
    frame: [width, height],
    shown: [width, height],
    pixels: [2 * width, 2 * height],
  });
  expect(views, name).toHaveLength(viewCount);
  for (const view of views) {
    expect(view.colors, `${name}: the colours that one camera shows`).toBeGreaterThan(8);
    expect(view.wrong, `${name}: the share of a view that is wrong`).toBeLessThan(0.001);
    if (!view.overlay) expect(view.slanted, name).toBe(viewCount > 1);
  }
  expect(holes, name).toBe(0);
  if (viewCount === 1) return expect(lines, name).toBe(false);
  expect(lines.compared, name).toBeGreaterThan(100);
  expect(lines.different, `${name}: wrong pixels of the lines`).toBe(0);
}

async function expectViews(file, changes, inset) {
  await page.evaluate((file) => openRecipe(file), file);
  await place(anna, ben, cleo);
  await expectPicture('apart', 3, [320, 200]);
  expect(await secondsUpdated()).toBeCloseTo(0.04, 3);

  await place(anna, [anna[0] + 30, anna[1] + 10], cleo);
  await page.evaluate(() => recipe.resize(270, 230));
  await configure({
    ...changes,
    insets: [{ follow: { x: 0, y: 0, z: 0 }, corner: 'top-right', size: 0.3, ...inset }],
  });
  await expectPicture('resized', 3, [270, 230]);

  await configure({ insets: [] });
  await place([300, 0], [330, 10], [310, 30]);
  await expectPicture('merged', 1, [270, 230]);
}

const expect2D = (file) => expectViews(file, { zoom: 0.75, rotation: 25 }, { zoom: 0.4 });
const expect3D = (file) =>
  expectViews(
    file,
    { rig: { yaw: 30, projection: 'orthographic' } },
    { rig: { height: 20, projection: 'perspective' } },
  );

/** What the engine does with its one camera, it must do with all the views. */
async function expectCullingAndClicks() {
  await place(anna, ben, cleo);
  const areAlive = await page.evaluate(
    async (places) => {
      const bullets = places.map((place) => recipe.game.addBullet(...place));
      await recipe.play(2);
      return bullets.map((isAlive) => isAlive());
    },
    [anna, ben, cleo, [0, 0]],
  );
  expect(areAlive).toEqual([true, true, true, false]);

  const points = await page.evaluate(() => {
    window.clicked = [];
    const { frame, players } = recipe.window.split;
    return players.map((player, index) => {
      recipe.game.addButton(player.pos.x, player.pos.y, () => clicked.push(index));
      return frame.viewOf(player).worldToScreen(player.pos);
    });
  });
  for (const { x, y } of points) {
    await page.mouse.move(x, y);
    await page.evaluate(() => recipe.play(1));
    await page.mouse.down();
    await page.evaluate(() => recipe.play(1));
    await page.mouse.up();
  }
  expect(await page.evaluate(() => clicked)).toEqual([0, 1, 2]);
}

async function expectEnd(end) {
  await page.evaluate(end);
  await page.evaluate(() => recipe.play(1));
  expect(await secondsUpdated()).toBe(0);
}

test('the 2D adapter', () => expect2D('context.ts'));

test('the 3D adapter', () => expect3D('webgl.ts'));

test('p5', () => expect2D('p5.ts'));

test('KAPLAY', async () => {
  await expect2D('kaplay.ts');
  await expectCullingAndClicks();
  await expectEnd(() => {
    recipe.window.k.scene('menu', () => {});
    recipe.window.k.go('menu');
  });
});

test('Excalibur', async () => {
  await expect2D('excalibur.ts');
  await expectCullingAndClicks();
  const framesShown = await page.evaluate(async (place) => {
    const animation = recipe.game.addAnimation(...place, 100);
    await recipe.play(2, 110);
    return animation.currentFrameIndex;
  }, cleo);
  expect(framesShown).toBe(2);
});

test('Threlte', async () => {
  await expect3D('threlte.ts');
  await expectEnd(() => recipe.game.unmount());
});

test('PixiJS React', async () => {
  await expect2D('pixi-react.tsx');
  await expectEnd(() => recipe.game.unmount());
});
