import { expect } from 'vitest';

/** Runs in the page: the text, bars and panels that lie over the canvas, or beyond the window. */
function findMisplaced() {
  const canvas = document.querySelector('canvas');
  const picture = (canvas.closest('main') ?? canvas).getBoundingClientRect();
  const parts = document.querySelectorAll(
    'body > canvas, nav, header, footer, footer > *, .help, .lil-root, form',
  );
  const misplaced = [...parts].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const isOutside = left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    const across = Math.min(right, picture.right) - Math.max(left, picture.left);
    const down = Math.min(bottom, picture.bottom) - Math.max(top, picture.top);
    return isOutside || (part.localName !== 'canvas' && across > 1 && down > 1);
  });
  return {
    misplaced: misplaced.map((part) => part.outerHTML.slice(0, 60)),
    // An engine rounds its size to whole pixels of its own.
    canvasFits: Math.hypot(canvas.clientWidth - picture.width, canvas.clientHeight - picture.height) < 4,
    pictureIsLarge: picture.width * picture.height > 0.6 * innerWidth * innerHeight,
  };
}

/** Runs in the page: the text of buttons, links and the rest whose contrast is under the 4.5 to 1 that WCAG asks. */
function findFaint() {
  const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const luminance = (colors) => {
    for (pixel.fillStyle of ['#fff', ...colors]) pixel.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...pixel.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const backings = (element) =>
    element ? [...backings(element.parentElement), getComputedStyle(element).backgroundColor] : [];
  const texts = document.querySelectorAll('button:not([aria-disabled=true]), select, a, output, kbd, b, li');
  return [...texts].flatMap((element) => {
    const behind = backings(element);
    const ratio = luminance([...behind, getComputedStyle(element).color]) / luminance(behind);
    const contrast = Math.max(ratio, 1 / ratio);
    return contrast < 4.5 ? `${element.textContent}: ${contrast.toFixed(1)}` : [];
  });
}

/** Checks that the page's text is easy to read, and that none of it covers the picture in a small window or on a phone. */
export async function expectClearPage(page, nextFrame) {
  expect(await page.evaluate(findFaint)).toEqual([]);
  for (const size of [
    { width: 960, height: 540 },
    { width: 390, height: 700 },
  ]) {
    await page.setViewportSize(size);
    // An engine may fit its canvas only on a later frame.
    const look = async () => {
      await nextFrame?.();
      return page.evaluate(findMisplaced);
    };
    await expect
      .poll(look, { timeout: 20_000 })
      .toEqual({ misplaced: [], canvasFits: true, pictureIsLarge: true });
  }
}
