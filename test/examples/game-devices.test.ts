import { expect, test } from 'vitest';
import { openGame } from './support/game.js';

const [a, back, start, down, right] = [0, 8, 9, 13, 15];

/** No browser can be given a virtual pad, so `setPads` stands in for its list of them, and plays a frame. */
async function openWithPads() {
  const opened = await openGame();
  const setPads = (...pads) =>
    opened.page.evaluate((pads) => {
      navigator.getGamepads = () =>
        pads.map(
          (pad) =>
            pad && {
              mapping: pad.mapping ?? 'standard',
              axes: pad.axes ?? [0, 0, 0, 0],
              buttons: Array.from({ length: 17 }, (_, k) => ({ pressed: k === pad.button })),
            },
        );
      advance(100);
    }, pads);
  /** Who has each player of the split screen. */
  const seats = () =>
    opened.page.evaluate(() => split.players.map((duck) => flock.people.get(duck)?.label ?? 'bot').join());
  return { ...opened, setPads, seats };
}

test('by gamepad, people join, swim, leave, unplug and come back, and views come and go with them', async () => {
  const { page, problems, play, tap, duckOf, setPads, seats } = await openWithPads();
  await setPads({ axes: [0.1, 0.1] });
  expect(await seats(), 'a resting stick').toBe('bot,bot,bot,bot');
  await setPads({ axes: [-1, 0] }, { button: a });
  expect(await seats()).toBe('Pad 1,Pad 2,bot,bot');
  const before = await duckOf('Pad 1');
  await play(1);
  expect(before.x - (await duckOf('Pad 1')).x).toBeGreaterThan(150);

  await setPads({ axes: [-1, 0], button: back }, {});
  await setPads({ axes: [-1, 0] }, {});
  expect(await seats(), 'left, with the stick still held').toBe('bot,Pad 2,bot,bot');
  await setPads(null, {});
  expect(await seats(), 'the other pad unplugged').toBe('bot,Pad 2,bot,bot');

  await page.evaluate(() => (flock.ducks[0].rescued = 5));
  await setPads(null, null);
  expect(await seats()).toBe('bot,bot,bot,bot');
  await setPads({ button: a });
  expect((await duckOf('Pad 1')).rescued, 'plugged in again, in the same day').toBe(5);

  for (const key of ['KeyW', 'ArrowUp', 'KeyI', 'KeyT']) await tap(key);
  await setPads({}, ...Array(4).fill({ button: a }));
  expect(await seats(), 'the ninth waits').toBe('Pad 1,WASD,Arrows,IJKL,TFGH,Pad 2,Pad 3,Pad 4');
  await page.evaluate(() => split.configure({ layout: 'grid', merge: false }));
  await setPads({}, null, {});
  await play(1.5);
  expect(await seats()).toBe('Pad 1,WASD,Arrows,IJKL,TFGH,Pad 3');
  expect(await page.evaluate(() => split.frame.views.filter((view) => !view.overlay).length)).toBe(6);
  expect(problems).toEqual([]);
});

test('a gamepad works the menu, and one of an unknown mapping gives only its first stick and button', async () => {
  const { page, problems, play, row, setPads, seats } = await openWithPads();
  const isOpen = () => page.getByRole('dialog').isVisible();
  // Its triggers rest at -1, and its buttons may be anywhere.
  const unknown = { mapping: '', axes: [0, 0, -1, 0, 0, -1] };
  for (const button of [down, start]) await setPads({ ...unknown, button });
  expect([await seats(), await isOpen()]).toEqual(['bot,bot,bot,bot', false]);
  expect(await page.evaluate("import('/shared/input.ts').then(({ looking }) => looking(0))")).toEqual({
    x: 0,
    y: 0,
  });
  await setPads({ ...unknown, button: a }, { mapping: '', axes: [1, 0] });
  await setPads({ ...unknown, button: back }, { mapping: '' });
  expect(await seats()).toBe('Pad 1,Pad 2,bot,bot');

  // The second person leans on their stick throughout.
  const leaning = { axes: [1, 0] };
  const press = (button) => setPads({ button }, leaning).then(() => setPads({}, leaning));
  await press(start);
  const pausedAt = await page.evaluate(() => currentGame().seconds);
  for (const button of [down, down, right]) await press(button);
  expect(await row('Layout').value()).toBe('Grid');
  expect(await page.evaluate(() => currentGame().seconds)).toBe(pausedAt);
  await press(start);

  await page.evaluate(() => (currentGame().seconds = 89));
  await play(4.5);
  expect(await page.getByRole('heading').textContent()).toBe('Night has fallen');
  await press(a);
  expect(await page.evaluate(() => currentGame().seconds)).toBeLessThan(1);
  expect(await isOpen()).toBe(false);
  expect(problems).toEqual([]);
});

test('in a frame that is denied gamepads, the game plays by keyboard', async () => {
  const { page, problems } = await openGame();
  await page.setContent(`<link rel="icon" href="data:,"><iframe src="/" allow="gamepad 'none'"></iframe>`);
  const [, frame] = page.frames();
  await frame.evaluate(() => window.focus());
  await page.keyboard.down('KeyW');
  await frame.evaluate(() => [100, 100, 100].forEach(advance));
  await page.keyboard.up('KeyW');
  expect(await frame.evaluate(() => flock.people.size)).toBe(1);
  expect(problems).toEqual([]);
  await expect(frame.evaluate(() => navigator.getGamepads())).rejects.toThrow('SecurityError');
});

/** Runs in the page: the game's sounds go to a recording, each at the `currentTime` that the test has set. */
function recordSound() {
  window.recording = new OfflineAudioContext(2, 8 * 8000, 8000);
  Object.defineProperties(recording, {
    state: { value: 'running' },
    currentTime: { value: 0, writable: true },
  });
  window.AudioContext = function () {
    return recording;
  };
}

/** Runs in the page: how loud each second of the recording is, and how far to the right, from -1 to 1. */
async function listen() {
  const buffer = await recording.startRendering();
  return Array.from({ length: buffer.duration }, (_, second) => {
    const [left, right] = [0, 1].map((channel) =>
      Math.hypot(...buffer.getChannelData(channel).subarray(8000 * second, 8000 * (second + 1))),
    );
    return { loudness: Math.hypot(left, right), pan: (4 * Math.atan2(right, left)) / Math.PI - 1 };
  });
}

test('a sound comes from the side of the screen that hears it, fades with distance, and can be turned off', async () => {
  const { page, problems, play, tap, row } = await openGame({ initScript: recordSound });
  await page.evaluate(() => (flock.size = 2));
  await tap('KeyW');
  await tap('ArrowUp');
  await page.evaluate(() => {
    // No pike strikes, and no duckling peeps.
    currentGame().pikes.length = 0;
    for (const duckling of currentGame().ducklings) duckling.state = 'following';
    for (const [seat, duck] of flock.ducks.entries())
      Object.assign(duck, { x: seat ? 1300 : -1300, y: 0, velocity: { x: 0, y: 0 } });
  });
  await play(1);
  const nextSecond = () => page.evaluate(() => recording.currentTime++);
  const warnAt = async (distance) => {
    await nextSecond();
    await page.evaluate((distance) => {
      currentGame().events.push({ kind: 'warning', at: { x: flock.ducks[0].x, y: distance } });
      advance(0);
    }, distance);
  };
  for (const distance of [100, 675, 1200]) await warnAt(distance);
  for (const key of ['KeyE', 'Period']) await nextSecond().then(() => tap(key));
  await tap('Escape');
  await row('Sound').on.click();
  await warnAt(100);

  const [, near, far, beyond, leftQuack, rightQuack, turnedOff] = await page.evaluate(listen);
  expect(near.loudness).toBeGreaterThan(1);
  // Halfway from where it starts to fade to where it is silent, the gain is a half squared.
  expect(far.loudness / near.loudness).toBeCloseTo(0.25, 1);
  expect([beyond.loudness, turnedOff.loudness]).toEqual([0, 0]);
  expect(leftQuack.pan).toBeLessThan(-0.15);
  expect(rightQuack.pan).toBeGreaterThan(0.15);
  expect(leftQuack.loudness / rightQuack.loudness).toBeCloseTo(1, 1);
  expect(problems).toEqual([]);
});
