import { expect, test } from 'vitest';
import { openGame } from './support/game.js';
import { expectClearPage } from './support/page.js';

test('left alone, the front page splits within three seconds and merges again, and links to the examples', async () => {
  const { page, problems, play, viewCount } = await openGame({ drawsPond: true });
  expect(await viewCount()).toBe(1);
  await play(2.8);
  expect(await viewCount()).toBe(4);
  await expect.poll(() => play(0.5).then(viewCount), { interval: 0, timeout: 30_000 }).toBe(1);
  await expectClearPage(page);
  await page.getByRole('link', { name: 'Playground' }).click();
  await page.getByRole('link', { name: 'Game', exact: true }).click();
  await page.getByText('Join with').waitFor();
  expect(problems).toEqual([]);
});

/** Runs in the page: plays until a bot in the first seat would hold other keys, and gives them, or nothing at the day's end. */
function playUntilKeysChange(held) {
  while (!currentGame().isOver) {
    advance(100);
    advance(100);
    const { x, y } = botWishes(flock.ducks, currentGame(), 0).get(flock.ducks[0]);
    const keys = [x < -0.35 && 'KeyA', x > 0.35 && 'KeyD', y < -0.35 && 'KeyW', y > 0.35 && 'KeyS'].filter(
      Boolean,
    );
    if (String(keys) !== String(held)) return keys;
  }
}

test('by keyboard, one visitor wins a day with the bots, and starts another', async () => {
  const { page, problems, play, tap, duckOf } = await openGame();
  await tap('KeyE');
  expect((await duckOf('WASD')).secondsToQuack).toBeGreaterThan(0);

  // The rules' tests play whole days. This one plays the first brood, and then the last.
  await page.evaluate(() => (currentGame().brood = 3));
  await page.evaluate("import('/game/rules/bot.ts').then((bot) => void Object.assign(window, bot))");
  let held = [];
  for (let keys; (keys = await page.evaluate(playUntilKeysChange, held)); held = keys) {
    for (const key of held) if (!keys.includes(key)) await page.keyboard.up(key);
    for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key);
  }
  for (const key of held) await page.keyboard.up(key);
  await play(2);
  expect(await page.getByRole('heading').textContent()).toBe('Home by dusk!');
  const { rescued } = await duckOf('WASD');
  expect(rescued).toBeGreaterThanOrEqual(3);
  expect(await page.getByRole('listitem').allTextContents()).toContain(`Coral ${rescued}`);

  await tap('Escape');
  expect(await page.evaluate(() => [currentGame().brood, currentGame().phase])).toEqual([1, 'searching']);
  await tap('Digit1');
  expect(await duckOf('WASD')).toBeUndefined();
  expect(problems).toEqual([]);
});

test('the first person gets a fresh day and its goal, a friend joins it, and its result outlasts their quacks', async () => {
  const { page, problems, play, tap } = await openGame();
  const banner = () => page.locator('#goal, #clock').allTextContents();
  await page.evaluate(() => (currentGame().seconds = 60));
  await play();
  expect(await banner()).toEqual(['Bring 12 ducklings home', '30']);
  await tap('KeyW');
  expect(await banner()).toEqual(['Bring 4 broods home by dusk', '90']);
  await page.evaluate(() => (currentGame().seconds = 88));
  await tap('ArrowUp');
  expect(await banner()).toEqual(['Bring 12 ducklings home', '2']);

  // They go on steering, and quack as often as a duck can.
  for (let turn = 0; turn < 6; turn++) {
    for (const key of ['KeyE', 'ArrowDown']) await tap(key);
    await play(0.8);
  }
  expect(await page.getByRole('heading').textContent()).toBe('Night has fallen');
  expect(await page.locator(':focus').textContent()).toBe('New day');
  await expectClearPage(page);
  await play(1);
  await tap('KeyE');
  expect(await page.getByRole('dialog').isVisible()).toBe(false);
  expect(await banner()).toEqual(['Bring 4 broods home by dusk', '90']);
  expect(problems).toEqual([]);
});

test('the Ducks row steps both ways, keeps scores, and never reads fewer than there are people', async () => {
  const { page, problems, play, tap, row } = await openGame();
  const ducks = row('Ducks');
  const step = async (button, times) => {
    for (let time = 0; time < times; time++) await button.dispatchEvent('click').then(() => play());
    return [
      await ducks.value(),
      await page.evaluate(() => split.players.map(({ rescued }) => rescued).join('')),
    ];
  };
  await tap('KeyW');
  await page.evaluate(() => flock.ducks.forEach((duck, seat) => (duck.rescued = seat + 1)));
  await tap('Escape');
  expect(await step(ducks.back, 1)).toEqual(['3', '123']);
  expect(await step(ducks.on, 6)).toEqual(['8', '12340000']);
  expect(await step(ducks.back, 8)).toEqual(['1', '1']);
  for (const key of ['Escape', 'ArrowUp', 'KeyI', 'Escape']) await tap(key);
  expect(await step(ducks.back, 0)).toEqual(['3', '123']);
  expect(await step(ducks.back, 1)).toEqual(['3', '123']);
  expect(await step(ducks.on, 1)).toEqual(['4', '1234']);
  expect(problems).toEqual([]);
});

test('the menu changes the screen, every choice works, and motion follows the browser', async () => {
  const { page, problems, play, tap, viewCount, row } = await openGame({
    drawsPond: true,
    reducedMotion: 'reduce',
  });
  await tap('Escape');
  expect(await row('Motion').value()).toBe('Reduced');
  for (const name of ['Layout', 'Map']) await row(name).on.click();
  await play();
  expect(await viewCount()).toBe(4);
  await row('Merge views').on.click();
  await play();
  expect(await viewCount()).toBe(1);
  await row('Merge views').on.click();
  await play();
  expect(await viewCount()).toBe(4);
  expect(
    await page.evaluate(() => split.frame.views.every((view) => view.rectangular && !view.overlay)),
  ).toBe(true);
  const seen = await page.evaluate(() =>
    Array.from({ length: 5 }, () => {
      const values = [...document.querySelectorAll('output')];
      for (const value of values) value.click();
      for (let frame = 0; frame < 3; frame++) advance(100);
      return values.map(({ textContent }) => textContent);
    }),
  );
  expect(seen[0].map((_, column) => new Set(seen.map((values) => values[column])).size)).toEqual([
    5, 3, 4, 2, 3, 2, 2,
  ]);
  await tap('Escape');
  expect(await page.getByRole('dialog').isVisible()).toBe(false);
  expect(problems).toEqual([]);
});

/** Runs in the page: plays a day's first seconds with no pond drawn, and reports on what the HUD's pixels show and hide. */
function watchDucks() {
  const context = document.querySelector('canvas').getContext('2d');
  const report = { smallestText: Infinity, hidden: 0, covered: 0, scoresShown: 0 };
  context.fillText = () => {
    const size = parseFloat(context.font.replace('bold', '')) * context.getTransform().a;
    report.smallestText = Math.min(report.smallestText, size / split.pixelRatio);
    report.scoresShown++;
  };
  document.querySelector('#restart').click();
  for (let frame = 0; frame < 50; frame++) {
    report.scoresShown = 0;
    context.reset();
    advance(100);
    // The views first flow into the new layout.
    if (frame < 10) continue;
    for (const duck of flock.ducks) {
      const view = split.frame.viewOf(duck);
      const { x, y } = view.worldToScreen(duck);
      const [, , , alpha] = context.getImageData(x * split.pixelRatio, y * split.pixelRatio, 1, 1).data;
      report.hidden += split.frame.viewAt({ x, y }) !== view;
      report.covered += alpha > 128;
    }
  }
  return report;
}

test('in every layout, eight ducks are in sight and their scores can be read', async () => {
  const { page, problems, play, tap, row } = await openGame();
  await page.evaluate(() => (flock.size = 8));
  for (const size of [
    { width: 1280, height: 720 },
    { width: 390, height: 700 },
  ]) {
    await page.setViewportSize(size);
    for (let layout = 0; layout < 5; layout++) {
      const layoutName = await page.evaluate(() => {
        const value = document.querySelector('output');
        value.click();
        return value.textContent;
      });
      const { smallestText, hidden, covered, scoresShown } = await page.evaluate(watchDucks);
      const where = `${layoutName}, ${size.width} px wide`;
      expect([hidden, covered], where).toEqual([0, 0]);
      expect(scoresShown, where).toBeGreaterThanOrEqual(8);
      expect(smallestText, where).toBeGreaterThanOrEqual(10);
    }
  }

  // The first person leaves, and the second takes over the whole screen from their bot.
  await tap('Escape');
  await row('Layout').back.click();
  for (const key of ['Escape', 'KeyW', 'ArrowUp', 'Digit1']) await tap(key);
  await play(1.5);
  expect(
    await page.evaluate(() => flock.ducks.slice(0, 2).map((duck) => split.frame.viewOf(duck).overlay)),
  ).toEqual([true, false]);
  expect(problems).toEqual([]);
});
