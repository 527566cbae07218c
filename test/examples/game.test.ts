import { expect, test } from 'vitest';
import { stepFramesByHand } from '../../tools/step-frames.js';
import { open } from './support/examples.js';

/** Opens the front page, and takes over its clock: `play(seconds)` runs that much of the game. */
async function openGame(pageOptions = {}) {
  const { page, problems } = await open('', { initScript: stepFramesByHand, ...pageOptions });
  const play = (seconds = 0.1) =>
    page.evaluate(
      (frames) => {
        for (let frame = 0; frame < frames; frame++) advance(100);
      },
      Math.round(10 * seconds),
    );
  const tap = async (key) => {
    await page.keyboard.down(key);
    await play();
    await page.keyboard.up(key);
    await play();
  };
  const duckOf = (label) =>
    page.evaluate((label) => {
      const [duck] = [...flock.people].find(([, control]) => control.label === label) ?? [];
      return duck && { x: duck.x, y: duck.y, rescued: duck.rescued, secondsToQuack: duck.secondsToQuack };
    }, label);
  const viewCount = () =>
    page.evaluate(() => split.frame.views.filter(({ players }) => players.length).length);
  await play();
  return { page, problems, play, tap, duckOf, viewCount };
}

test('left alone, the front page splits within three seconds and merges again, and links to the examples', async () => {
  const { page, problems, play, viewCount } = await openGame();
  expect(await viewCount()).toBe(1);
  await play(2.8);
  expect(await viewCount()).toBe(4);
  await expect.poll(() => play(0.5).then(viewCount), { interval: 0, timeout: 30_000 }).toBe(1);
  await page.getByRole('link', { name: 'Playground' }).click();
  await page.getByRole('link', { name: 'Game', exact: true }).click();
  await page.getByText('Join with').waitFor();
  expect(problems).toEqual([]);
});

test('by keyboard, one visitor wins a day with the bots, and starts another', async () => {
  const { page, problems, play, tap, duckOf } = await openGame({ viewport: { width: 480, height: 360 } });
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.hasSounded = true;
      start.call(this, when);
    };
  });
  await tap('KeyE');
  expect((await duckOf('WASD')).secondsToQuack).toBeGreaterThan(0);

  // The rules' tests play whole days. This one plays the first brood, and then the last.
  await page.evaluate(() => (currentGame().brood = 3));
  // The visitor presses the keys that a bot would.
  await page.evaluate("import('/game/rules/bot.ts').then((bot) => void Object.assign(window, bot))");
  let held = [];
  for (let turn = 0; turn < 460 && !(await page.evaluate(() => currentGame().isOver)); turn++) {
    const wish = await page.evaluate(() => botWishes(flock.ducks, currentGame(), 0).get(flock.ducks[0]));
    const keys = [
      wish.x < -0.35 && 'KeyA',
      wish.x > 0.35 && 'KeyD',
      wish.y < -0.35 && 'KeyW',
      wish.y > 0.35 && 'KeyS',
    ].filter(Boolean);
    for (const key of held) if (!keys.includes(key)) await page.keyboard.up(key);
    for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key);
    held = keys;
    await play(0.2);
  }
  for (const key of held) await page.keyboard.up(key);
  await play(2);
  expect(await page.getByRole('heading').textContent()).toBe('Home by dusk!');
  expect((await duckOf('WASD')).rescued).toBeGreaterThanOrEqual(3);
  expect(await page.evaluate(() => window.hasSounded)).toBe(true);

  await tap('Escape');
  expect(await page.evaluate(() => [currentGame().brood, currentGame().phase])).toEqual([1, 'searching']);
  await tap('Digit1');
  expect(await duckOf('WASD')).toBeUndefined();
  expect(problems).toEqual([]);
});

test('by gamepad, people join, swim, work the menu, lose, start again and unplug', async () => {
  const { page, problems, play, tap, duckOf } = await openGame();
  const setPads = async (...pads) => {
    await page.evaluate((pads) => {
      navigator.getGamepads = () =>
        pads.map(
          (pad) =>
            pad && {
              mapping: 'standard',
              axes: pad.axes ?? [0, 0],
              buttons: Array.from({ length: 17 }, (_, k) => ({ pressed: k === pad.button })),
            },
        );
    }, pads);
    await play();
  };
  const press = (button) => setPads({ button }).then(() => setPads({}));
  const [a, start, down, right] = [0, 9, 13, 15];

  await setPads({ axes: [0.1, 0.1] });
  expect(await duckOf('Pad 1'), 'a resting stick takes no seat').toBeUndefined();
  await setPads({ axes: [-1, 0] });
  const before = await duckOf('Pad 1');
  await play(1);
  expect(before.x - (await duckOf('Pad 1')).x).toBeGreaterThan(150);

  for (const key of ['KeyW', 'ArrowUp', 'KeyI', 'KeyT']) await tap(key);
  await setPads({}, { button: a }, { button: a }, { button: a });
  expect(await page.evaluate(() => [split.players.length, flock.bots.length])).toEqual([8, 0]);
  await setPads({});
  expect(await page.evaluate(() => split.players.length)).toBe(5);

  await press(start);
  const pausedAt = await page.evaluate(() => currentGame().seconds);
  for (const button of [down, down, right]) await press(button);
  expect(await page.locator(':focus').textContent()).toBe('Layout Grid');
  expect(await page.evaluate(() => currentGame().seconds)).toBe(pausedAt);
  await press(start);

  await page.evaluate(() => (currentGame().seconds = 89));
  await play(3);
  expect(await page.getByRole('heading').textContent()).toBe('Night has fallen');
  await press(a);
  expect(await page.evaluate(() => currentGame().seconds)).toBeLessThan(1);
  expect(await page.getByRole('dialog').isVisible()).toBe(false);
  expect(problems).toEqual([]);
});

test('the menu changes the screen, every choice works, and motion follows the browser', async () => {
  const { page, problems, play, tap, viewCount } = await openGame({ reducedMotion: 'reduce' });
  const row = (name) => page.getByRole('button', { name: new RegExp(`^${name} `) });
  await tap('Escape');
  expect(await row('Motion').textContent()).toBe('Motion Reduced');
  for (const name of ['Layout', 'Merge views', 'Map']) await row(name).click();
  await play(1);
  expect(await viewCount()).toBe(4);
  expect(
    await page.evaluate(() => split.frame.views.every((view) => view.rectangular && !view.overlay)),
  ).toBe(true);
  for (let round = 0; round < 8; round++) {
    for (const button of await page.locator('#settings button').all()) await button.dispatchEvent('click');
    await play(0.3);
    expect(await row('Ducks').textContent()).toBe(`Ducks ${await page.evaluate(() => split.players.length)}`);
  }
  await tap('Escape');
  expect(await page.getByRole('dialog').isVisible()).toBe(false);
  expect(problems).toEqual([]);
});
