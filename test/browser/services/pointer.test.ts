import { PointerRouter, SplitScreen } from 'couchcam';
import { afterEach, expect, test } from 'vitest';
import { page } from 'vitest/browser';

afterEach(() => document.body.replaceChildren());

const box = 'width: 300px; height: 260px;';
const rim = 'border: 7px solid gray; border-left-width: 20px; padding: 5px 9px 30px 2%;';

test.each([
  '',
  box,
  box + rim,
  `${box} ${rim} box-sizing: border-box; object-fit: contain`,
  `${box} ${rim} object-fit: contain; object-position: right 10px bottom 20px`,
  `${box} object-fit: cover; object-position: 40% 0`,
  `${box} object-fit: none; object-position: 13px 21px`,
  `${box} object-fit: scale-down`,
  `${box} ${rim} object-fit: contain; transform: translate(20px, 10px) scale(0.8, 1.1)`,
  `${box} ${rim} object-fit: contain; zoom: 0.75`,
])('a pointer finds what the browser drew under it, with the style "%s"', async (style) => {
  const stage = document.body.appendChild(document.createElement('div'));
  stage.style.cssText = 'position: fixed; left: 0; top: 0; width: 440px; height: 380px; background: white';
  const canvas = Object.assign(document.createElement('canvas'), { width: 240, height: 120 });
  canvas.style.cssText = `margin: 17px 11px; ${style}`;
  stage.append(canvas);
  // Two canvas pixels to a screen unit, and a red mark at 45, 20.
  const split = new SplitScreen({ width: 120, height: 60, players: [{ x: 1000, y: 500 }] });
  split.update(0);
  const context = canvas.getContext('2d')!;
  context.fillStyle = '#f00';
  context.fillRect(84, 34, 12, 12);

  const image = new Image();
  image.src = `data:image/png;base64,${await page.screenshot({ element: stage, save: false })}`;
  await image.decode();
  const shot = new OffscreenCanvas(440, 380).getContext('2d')!;
  shot.drawImage(image, 0, 0, 440, 380);
  const { data } = shot.getImageData(0, 0, 440, 380);
  let [clientX, clientY, count] = [0, 0, 0];
  for (let k = 0; k < data.length / 4; k++) {
    if (data[4 * k] < 200 || data[4 * k + 1] > 128) continue;
    clientX += (k % 440) + 0.5;
    clientY += Math.floor(k / 440) + 0.5;
    count++;
  }

  const event = new PointerEvent('pointermove', { clientX: clientX / count, clientY: clientY / count });
  const { screen, world } = new PointerRouter(split, canvas).route(event)!;
  expect(Math.hypot(screen.x - 45, screen.y - 20)).toBeLessThan(0.75);
  expect(Math.hypot(world.x - 985, world.y - 490)).toBeLessThan(0.75);
});

test('there is no hit on the bars of a letterbox, or on a hidden canvas', () => {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: fixed; left: 0; top: 0; width: 300px; height: 300px; object-fit: contain';
  const split = new SplitScreen({ width: 300, height: 150 });
  split.update(0);
  const router = new PointerRouter(split, canvas);
  expect([70, 80].map((clientY) => router.route({ clientX: 9, clientY })?.screen.y)).toEqual([undefined, 5]);
  canvas.hidden = true;
  expect(router.route({ clientX: 9, clientY: 80 })).toBeUndefined();
});
