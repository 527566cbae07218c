import { expect, test } from 'vitest';
import { openHeld } from './support/examples.js';
import { expectClearPage } from './support/page.js';

/** Opens a game, and gives its page `playUntil`, which plays without drawing and says whether the condition came true. */
async function openGame(path, viewport) {
  const opened = await openHeld(path, viewport);
  await opened.page.evaluate(() => {
    window.playUntil = async (isDone, seconds = 30) => {
      for (let frame = 0; frame < 60 * seconds; frame++) {
        play(1 / 60);
        split.update(1 / 60);
        // The game's cutscenes wait on promises.
        await undefined;
        if (isDone()) return true;
      }
      return false;
    };
    window.shows = (player, place = player.drawn ?? player.position) => {
      const view = split.frame.viewOf(player);
      const point = view.worldToScreen(place);
      return Boolean(point) && split.frame.viewAt(point) === view;
    };
  });
  return {
    ...opened,
    until: (isDone, seconds = 30) => opened.page.evaluate(`playUntil(${isDone}, ${seconds})`),
  };
}

test('the platformer shows its door opening, and a fallen hero watches a friend and then respawns', async () => {
  // A wider picture would hold both heroes all the way to the lever.
  const { page, problems, until } = await openGame('platformer/?players=2', { width: 720, height: 405 });
  // The first hero is ours, and stays at the start while the bot runs to the lever.
  await page.keyboard.down('KeyA');
  expect(await until(() => heroes[0].x < 50 && split.frame.views.length === 2)).toBe(true);
  expect(await page.evaluate(() => heroes.every((hero) => shows(hero)))).toBe(true);
  expect(await until(() => door.open > 0.5, 300)).toBe(true);
  expect(await page.evaluate(() => heroes.every((hero) => shows(hero, door) && !shows(hero)))).toBe(true);

  await page.keyboard.up('KeyA');
  // The friend is ours too now, and stands still while the first hero is dropped into a pit.
  await page.keyboard.down('ArrowDown');
  await page.evaluate(() => Object.assign(heroes[0], { x: 915, y: 0 }));
  expect(await until(() => heroes[0].isDead && shows(heroes[0], heroes[1].drawn) && !shows(heroes[0]))).toBe(
    true,
  );
  expect(await until(() => !heroes[0].isDead && heroes[0].x < 300 && shows(heroes[0]))).toBe(true);
  await expectClearPage(page);
  expect(problems).toEqual([]);
});

test('the racer’s chase cameras split and merge, and keep every car in view, as do those from above', async () => {
  const { page, problems, until, nextFrame } = await openGame('racer/?players=2');
  expect(await until(() => split.frame.views.length === 2, 60)).toBe(true);
  expect(await until(() => split.frame.views.length === 1, 60)).toBe(true);
  expect(await until(() => !cars.every((car) => shows(car)))).toBe(false);

  await page.getByLabel('From above').check();
  await nextFrame();
  expect(await until(() => !cars.every((car) => shows(car)), 10)).toBe(false);
  expect(await page.evaluate(() => split.frame.views.map(({ camera }) => camera.position.y > 25))).toEqual([
    true,
    true,
  ]);
  await expectClearPage(page);

  // After the Back button, the controls tell of the game that is on screen.
  await page.getByLabel('Players').selectOption('1');
  await page.waitForURL(/players=1/);
  await page.goBack();
  await nextFrame();
  const isFromAbove = await page.evaluate(() => split.frame.views[0].camera.position.y > 25);
  expect(await page.getByLabel('From above').isChecked()).toBe(isFromAbove);
  expect(await page.getByLabel('Players').inputValue()).toBe('2');
  expect(problems).toEqual([]);
});

test('in the maze, keys turn the camera and walk by it, and a wall pulls it in', async () => {
  const { page, problems, until } = await openGame('maze/?players=2');
  await page.evaluate(() => (window.camera = () => split.frame.viewOf(explorers[0]).camera));
  await page.keyboard.down('KeyQ');
  expect(await until(() => camera().yaw > 85)).toBe(true);
  await page.keyboard.up('KeyQ');

  // The camera now looks toward -x, so backing away from it leads toward +x, and in the end to a wall.
  await page.keyboard.down('KeyS');
  const startX = await page.evaluate(() => explorers[0].position.x);
  expect(await until(() => explorers[0].position.distanceTo(camera().position) < 1.5)).toBe(true);
  expect(await page.evaluate(() => explorers[0].position.x)).toBeGreaterThan(startX + 2);
  expect(await until(() => !explorers.every((explorer) => shows(explorer)), 10)).toBe(false);
  await expectClearPage(page);
  expect(problems).toEqual([]);
});
