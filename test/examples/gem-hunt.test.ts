import { expect, test } from 'vitest';
import { openHeld } from './support/examples.js';
import { expectClearPage } from './support/page.js';

/** Runs in the page: stands a tree left of the first player, with another in front whose clear corner overlaps it.
 * Gives the place on screen of the crown of the one behind. */
function plantTrees() {
  const { x, y } = split.players[0];
  window.trees = things.filter((_, index) => scenery[index].picture === 'oak').slice(0, 2);
  for (const thing of things) thing.visible = trees.includes(thing);
  Object.assign(trees[0], { x: x - 90, y });
  Object.assign(trees[1], { x: x - 60, y: y + 28 });
  return split.frame.viewOf(split.players[0]).worldToScreen({ x: x - 90, y: y - 12 });
}

test.for(['pixi', 'phaser'])(
  'in the %s example, keys steer, gems score, and the scenery and the HUD take clicks',
  async (name) => {
    const { page, problems, nextFrame, playUntil } = await openHeld(`${name}/`);
    await page.evaluate(() => {
      hunt.party.wander = false;
      split.configure({ transition: 0 });
      for (const [index, hunter] of hunt.hunters.entries()) {
        Object.assign(hunter.member, { x: 700 * index, y: 500 * (index % 2), velocity: { x: 0, y: 0 } });
        Object.assign(hunter.gem, { x: -80, y: 0 });
        hunter.score = 0;
      }
    });
    await page.keyboard.down('KeyA');
    await playUntil(() => page.evaluate(() => hunt.hunters[0].score)).toBeGreaterThan(0);
    await page.keyboard.up('KeyA');
    expect(await page.evaluate(() => split.players[0].x)).toBeLessThan(-40);
    await page.evaluate(() => {
      hunt.hunters[0].member.velocity.x = 0;
      split.configure({ reducedMotion: true });
      scoreLayout.configure({ transition: 0 });
    });
    const shapes = () => page.evaluate(() => split.frame.views.map((view) => view.rectangular));
    await playUntil(shapes).toEqual([false, false, false]);
    await page.getByLabel('Layout').selectOption('vertical');
    await playUntil(shapes).toEqual([true, true, true]);

    await nextFrame();
    const score = await page.evaluate(() => {
      const { x, y, width, height } = scoreLayout.of(split.players[0]);
      return { x: x + width / 2, y: y + height / 2 };
    });
    await page.mouse.click(score.x, score.y);
    await playUntil(() =>
      page.evaluate(() => split.frame.views.map(({ players }) => players.length)),
    ).toEqual([1]);

    await page.evaluate(
      "import('/shared/gem-island.ts').then(({ scenery }) => void (window.scenery = scenery))",
    );
    const behind = await page.evaluate(plantTrees);
    await nextFrame();
    await page.mouse.click(behind.x, behind.y);
    const grown = () => page.evaluate(() => trees.map((tree) => (tree.scaleX ?? tree.scale.x) > 1));
    await playUntil(grown).toContain(true);
    expect(await grown()).toEqual([true, false]);

    await expectClearPage(page, nextFrame);
    expect(problems).toEqual([]);
  },
);
