import { expect } from 'vitest';

/** Opens a lil-gui panel and all its folders, with no wait for their animations. */
export const unfold = (page) =>
  page.evaluate(() => {
    for (const folder of document.querySelectorAll('.lil-closed')) folder.classList.remove('lil-closed');
  });

/** What each control of a lil-gui panel shows, and whether it is enabled, by its label. */
export const readControls = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      [...document.querySelectorAll('.lil-controller')].map((row) => {
        const input = row.querySelector('[type=text], [type=checkbox], select, button');
        const value = input.type === 'checkbox' ? input.checked : input.value;
        return [row.querySelector('.lil-name').textContent, { value, isEnabled: !input.disabled }];
      }),
    ),
  );

/** Leaves a page and presses Back, after which its controls must show what they did. */
export async function leaveAndComeBack(page) {
  const before = await readControls(page);
  await page.goto('about:blank');
  await page.goBack();
  await page.waitForFunction(() => window.split, undefined, { polling: 20 });
  expect(await readControls(page)).toEqual(before);
}

/** At the two smallest sizes that the pages are made for, nothing may lie over the picture, or squeeze it. */
export async function expectPictureInSight(page) {
  for (const size of [
    { width: 960, height: 540 },
    { width: 390, height: 700 },
  ]) {
    await page.setViewportSize(size);
    const { covering, share } = await page.evaluate(() => {
      const canvas = document.querySelector('canvas');
      const { left, top, right, bottom } = canvas.getBoundingClientRect();
      const covers = (element) => {
        const box = element.getBoundingClientRect();
        const overlaps =
          box.left < right - 1 && box.right > left + 1 && box.top < bottom - 1 && box.bottom > top + 1;
        return overlaps && !element.contains(canvas);
      };
      return {
        covering: [...document.body.children].filter(covers).map(({ outerHTML }) => outerHTML.slice(0, 80)),
        share:
          ((Math.min(right, innerWidth) - left) * (Math.min(bottom, innerHeight) - top)) /
          (innerWidth * innerHeight),
      };
    });
    expect(covering).toEqual([]);
    expect(share).toBeGreaterThan(0.4);
  }
}
