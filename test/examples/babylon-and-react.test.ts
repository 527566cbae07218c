import { expect, test } from 'vitest';
import { openHeld, steerAndScatter } from './support/examples.js';
import { expectClearPage } from './support/page.js';
import { expectPictureInSight, leaveAndComeBack } from './support/panels.js';

async function openExample(path) {
  const opened = await openHeld(path);
  const { page, playUntil } = opened;
  await steerAndScatter(opened, () => split.players[0].position.x);
  await page.getByLabel('layout').selectOption('vertical');
  await playUntil(() =>
    page.evaluate(() => split.frame.views.filter((view) => view.rectangular).length),
  ).toBe(3);
  return opened;
}

/** Runs in the page: moves a thing to beside the second player, and tells where their view shows it. */
function bringNear(thing) {
  const [, player] = split.players;
  thing.position.set(player.position.x + 3, thing.position.y, player.position.z);
  return split.frame.viewOf(player).worldToScreen(thing.position);
}

test("in the Babylon.js garden, keys steer, a click lights a lantern in the view's colour, and Back keeps the settings", async () => {
  const { page, problems, nextFrame, playUntil } = await openExample('babylon/');
  const lantern = await page.evaluateHandle(() => lanterns.at(-1));
  const { x, y } = await lantern.evaluate(bringNear);
  // Until a frame is drawn, Babylon may pick by the lantern's old matrix.
  await nextFrame();
  const isLit = () => lantern.evaluate(({ material }) => material === split.players[1].light);
  expect(await isLit()).toBe(false);
  await page.mouse.click(x, y);
  await playUntil(isLit).toBe(true);

  await page.getByLabel('merge').uncheck();
  await page.getByLabel('shadows').uncheck();
  await leaveAndComeBack(page);
  const afterBack = () => [
    split.scene.shadowsEnabled,
    ...split.update(0).views.map(({ rectangular }) => rectangular),
  ];
  expect(await page.evaluate(afterBack)).toEqual([false, true, true, true]);
  await expectPictureInSight(page);
  expect(problems).toEqual([]);
});

test('in the React meadow, keys steer, a click scores for the view, and runners join', async () => {
  const { page, problems, nextFrame, playUntil } = await openExample('react-three/');
  const score = async () => Number((await page.locator('output').nth(1).textContent()).replace('★', ''));
  const balloon = await page.evaluateHandle(() => split.scene.getObjectByName('balloon'));
  const { x, y } = await balloon.evaluate(bringNear);
  // A runner may just have popped it, and then it grows back from nothing.
  await balloon.evaluate(({ scale }) => void scale.setScalar(1));
  await nextFrame();
  const before = await score();
  await page.mouse.click(x, y);
  await playUntil(score).toBeGreaterThan(before);
  await page.getByLabel('players').selectOption('5');
  await playUntil(() => page.evaluate(() => split.players.length)).toBe(5);
  await expectClearPage(page);
  expect(problems).toEqual([]);
});

test('in the yard with physics, keys roll a marble, each view has name tags, and a marble can leave', async () => {
  const { page, problems, playUntil } = await openHeld('react-physics/');
  const count = () => page.evaluate(() => split.players.length);
  await playUntil(count).toBe(3);
  await page.evaluate(() => {
    party.wander = false;
    split.configure({ layout: 'vertical', merge: false, transition: 0 });
  });
  const place = () => page.evaluate(() => split.frame.positionOf(split.players[0]).x);
  const start = await place();
  await page.keyboard.down('KeyA');
  await playUntil(place).toBeLessThan(start - 0.5);
  const taggedViews = () =>
    page.evaluate(() => {
      const boxes = [...document.querySelectorAll('.tag')].map((tag) => tag.getBoundingClientRect());
      return new Set(boxes.map((box) => box.width > 0 && split.frame.viewAt(box)).filter(Boolean)).size;
    });
  await playUntil(taggedViews).toBe(3);
  await page.getByLabel('players').selectOption('2');
  await playUntil(count).toBe(2);
  await playUntil(() => page.getByText('P3').count()).toBe(0);
  await expectClearPage(page);
  expect(problems).toEqual([]);
});
