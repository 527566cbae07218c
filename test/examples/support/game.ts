import { stepFramesByHand } from '../../../tools/step-frames.js';
import { open } from './examples.js';

/**
 * Opens the front page, and takes over its clock: `play(seconds)` runs that much of the game. The pond is slow to draw
 * in software, so it is left out unless `drawsPond`.
 */
export async function openGame({ drawsPond = false, initScript = () => {}, ...pageOptions } = {}) {
  const { page, problems } = await open('', {
    initScript: `(${stepFramesByHand})(); (${initScript})()`,
    ...pageOptions,
  });
  if (!drawsPond) await page.evaluate(() => void (split.render = (seconds) => split.update(seconds)));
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
  const row = (name) => {
    const group = page.getByRole('group', { name });
    return {
      back: group.getByRole('button').first(),
      on: group.getByRole('button').last(),
      value: () => group.locator('output').textContent(),
    };
  };
  await play();
  return { page, problems, play, tap, duckOf, viewCount, row };
}
