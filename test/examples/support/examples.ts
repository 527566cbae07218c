import { expect, inject } from 'vitest';
import { stepFramesByHand } from '../../../tools/step-frames.js';
import { openPage } from '../../support/browser.js';

/** Opens a path among the examples, as `openPage` does. */
export const open = (path, options) => openPage(inject('examplesAddress') + path, options);

/**
 * Opens a WebGL example, which draws only when asked, since a frame takes long in software. `playUntil` polls a reading,
 * with a frame before each.
 */
export async function openHeld(path, viewport = { width: 720, height: 300 }) {
  const opened = await open(path, { viewport, initScript: stepFramesByHand });
  const nextFrame = () => opened.page.evaluate(() => advance(100));
  const playUntil = (read) => expect.poll(() => nextFrame().then(read), { interval: 100, timeout: 60_000 });
  await playUntil(() => opened.page.evaluate(() => window.split?.frame.views.length ?? 0)).toBeGreaterThan(0);
  return { ...opened, nextFrame, playUntil };
}

/** In an open 3D example, checks that a key steers the first player. Then it stands the party far apart, in a row. */
export async function steerAndScatter({ page, playUntil }, readFirstX) {
  await page.evaluate(() => (party.wander = false));
  const place = () => page.evaluate(readFirstX);
  const start = await place();
  await page.keyboard.down('KeyA');
  await playUntil(place).toBeLessThan(start - 0.5);
  await page.keyboard.up('KeyA');
  await page.evaluate(() => {
    split.configure({ transition: 0 });
    for (const [seat, member] of party.members.entries())
      Object.assign(member, { x: 25 * (seat - 1), y: 0, velocity: { x: 0, y: 0 } });
  });
}
