// Follows the tutorial as a reader would, with its own words in files on disk, and runs the recipes that need a page.
import { copyFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { stepFramesByHand } from '../../tools/step-frames.js';
import { blocksOf, scriptOf } from '../docs/manual.js';
import { openPage } from '../support/browser.js';

const { scratch, source } = inject('packed');
const folder = mkdtempSync(join(scratch, 'tutorial-'));
const library = 'couchcam-canvas.global.js';
copyFileSync(join(source, 'dist/standalone', library), join(folder, library));
writeFileSync(join(folder, 'index.html'), blocksOf('docs/tutorial.md', 'html')[0]);

const steps = blocksOf('docs/tutorial.md', 'js');
const world = blocksOf('docs/tutorial.md', 'js', 'Step 2: A world');

async function open(scripts, file = 'index.html') {
  writeFileSync(join(folder, 'game.js'), scripts.join('\n'));
  const { page, problems } = await openPage(pathToFileURL(join(folder, file)).href, {
    viewport: { width: 480, height: 270 },
    initScript: stepFramesByHand,
  });
  const frame = page.frames().at(-1);
  const read = (expression) => frame.evaluate(expression);
  const play = (seconds) => read(`for (let k = 0; k < ${seconds * 20}; k++) advance(50)`);
  async function hold(keys, seconds) {
    for (const key of keys) await page.keyboard.down(key);
    await play(seconds);
    for (const key of keys) await page.keyboard.up(key);
  }
  await play(0.1);
  return { page, problems, read, play, hold };
}

/** Runs in the page. The colour on screen in each player's disc, just under their score. */
function colorsOfPlayers() {
  return split.players.map((player) => {
    const { x, y } = split.frame.viewOf(player).worldToScreen({ x: player.x, y: player.y + 16 });
    return split.context.getImageData(x, y, 1, 1).data.slice(0, 3).join();
  });
}
const colors = ['255,99,71', '0,191,255', '218,112,214', '255,255,255'];

test('after its first script, the tutorial shows two players in one view', async () => {
  const { read, problems } = await open(world);
  expect(await read(colorsOfPlayers)).toEqual(colors.slice(0, 2));
  expect(await read('split.frame.views.length')).toBe(1);
  expect(problems).toEqual([]);
});

test('two on a keyboard score, split, merge and change the layout', async () => {
  const { page, read, hold, play, problems } = await open(steps);
  await read('coins.splice(0, Infinity, { x: 1000, y: 900 })');
  await hold(['KeyA', 'ArrowRight'], 2);
  await play(1);
  expect(await read('[split.frame.views.length, players[0].score > 0]')).toEqual([2, true]);
  expect(await read(colorsOfPlayers)).toEqual(colors.slice(0, 2));
  await hold(['KeyD', 'ArrowLeft'], 2);
  await play(2);
  expect(await read('split.frame.views.length')).toBe(1);
  await page.keyboard.press('KeyL');
  await play(2);
  expect(await read('split.frame.views.map((view) => view.rectangular)')).toEqual([true, true]);
  expect(problems).toEqual([]);
});

test('four join on gamepads, steer, and leave when unplugged', async () => {
  const { page, read, play, problems } = await open(steps);
  const pad = (index, { pressed = [], axes = [0.1, -0.1], mapping = 'standard' } = {}) => {
    const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: pressed.includes(button) }));
    return { index, connected: true, mapping, axes, buttons };
  };
  async function playWith(pads, seconds = 0.1) {
    await page.evaluate((fakes) => void (navigator.getGamepads = () => fakes), pads);
    await play(seconds);
    return read('split.players.map((player) => players.indexOf(player))');
  }
  const all = (state) => [0, 1, 2, 3, 4].map((index) => pad(index, state));
  const places = () => read('players.map(({ x, y }) => [Math.round(x), Math.round(y)])');

  const start = await places();
  expect(await playWith(all())).toEqual([0, 1]);
  expect(await playWith(all({ pressed: [0] })), 'the fifth pad is left out').toEqual([0, 1, 2, 3]);
  await playWith(all({ pressed: [12], mapping: '' }));
  expect(await places(), 'neither drift nor an unknown button steers').toEqual(start);

  const corners = [
    { axes: [-1, -1] },
    { axes: [1, -1], mapping: '' },
    { pressed: [13, 14] },
    { pressed: [13, 15] },
  ];
  await playWith(
    corners.map((state, index) => pad(index, state)),
    5,
  );
  await playWith(all(), 2);
  expect(await places()).toEqual([
    [24, 24],
    [2976, 24],
    [24, 1976],
    [2976, 1976],
  ]);
  expect(await read(colorsOfPlayers)).toEqual(colors);

  expect(await playWith([null, pad(1), null, pad(3)]), 'a player with keys stays').toEqual([0, 1, 3]);
  expect(await playWith(all({ pressed: [0] }))).toEqual([0, 1, 2, 3]);
  expect(problems).toEqual([]);
});

test('in a frame that is not allowed gamepads, the keyboard still works', async () => {
  writeFileSync(join(folder, 'host.html'), `<iframe src="index.html" allow="gamepad 'none'"></iframe>`);
  const { page, read, hold, problems } = await open(steps, 'host.html');
  await expect(read('navigator.getGamepads()')).rejects.toThrow('SecurityError');
  await page.locator('iframe').click();
  await hold(['KeyA'], 1);
  expect(await read('players[0].x')).toBeCloseTo(950);
  expect(problems.filter((problem) => !problem.startsWith('Permissions policy violation'))).toEqual([]);
});

/** The tutorial's world, and then what a recipe takes from the game, and the recipe. */
const openRecipe = async (heading, given) =>
  open([...world, given, await scriptOf(blocksOf('docs/recipes.md', 'ts', heading))]);

test("the pause menu's choice of layout shows at once, with the game stopped", async () => {
  const heading = 'A pause menu with a choice of layout';
  const [html] = blocksOf('docs/recipes.md', 'html', heading);
  const { page, read, problems } = await openRecipe(
    heading,
    `document.body.insertAdjacentHTML('beforeend', ${JSON.stringify(html)});
     const stepGame = () => players[0].x++;`,
  );
  await page.keyboard.press('KeyP');
  await page.getByLabel('Split screen').selectOption('Stacked');
  const state = 'onFrame(0.02), [players[0].x, ...split.frame.views.map(({ box }) => box.height)]';
  expect(await read(state)).toEqual([1400, 135, 135]);
  await page.keyboard.press('Escape');
  expect(await read(state)).toEqual([1401, 135, 135]);
  expect(problems).toEqual([]);
});

test("a player's menu opens inside their own view", async () => {
  const { page, read, problems } = await openRecipe(
    'A menu for each player',
    `players[1].x = 2900;
     for (const player of split.players) {
       player.panel = document.body.appendChild(document.createElement('aside'));
       player.panel.style.position = 'absolute';
     }`,
  );
  await page.setViewportSize({ width: 800, height: 450 });
  const boxesAfterASecond = async () => {
    await read('for (let k = 0; k < 20; k++) advance(50), placePanels(0.05)');
    return Promise.all([0, 1].map((index) => page.locator('aside').nth(index).boundingBox()));
  };
  const [closed] = await boxesAfterASecond();
  await read('players[1].isInMenu = true');
  const [first, second] = await boxesAfterASecond();
  expect(first).toEqual(closed);
  expect([second.width, second.height]).toEqual([expect.closeTo(240, 0), expect.closeTo(200, 0)]);
  expect(await read(`split.frame.viewOf(players[1]).contains(${JSON.stringify(second)})`)).toBe(true);
  expect(problems).toEqual([]);
});
