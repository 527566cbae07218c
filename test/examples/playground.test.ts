import { expect, test } from 'vitest';
import { stepFramesByHand } from '../../tools/step-frames.js';
import { open } from './support/examples.js';
import { expectPictureInSight, leaveAndComeBack, readControls, unfold } from './support/panels.js';

async function openPlayground(query = '') {
  const { page, problems } = await open(`playground/?${query}`, { initScript: stepFramesByHand });
  await unfold(page);
  const nextFrame = () => page.evaluate(() => advance(100));
  await nextFrame();
  /** Polls a reading, with a frame of the game before each. */
  const playUntil = (read) => expect.poll(() => nextFrame().then(read), { interval: 0, timeout: 60_000 });
  const member = (seat) =>
    page.evaluate((seat) => ({ x: party.members[seat].x, y: party.members[seat].y }), seat);
  const viewCount = () => page.evaluate(() => split.frame.views.length);
  return { page, problems, member, viewCount, nextFrame, playUntil };
}

test('in the playground, keys and a gamepad steer and the screen splits', async () => {
  const { page, problems, member, viewCount, playUntil } = await openPlayground();
  expect(await page.locator('nav [aria-current=page]').textContent()).toBe('Playground');
  await page.getByLabel('bots wander').uncheck();
  const [first, second, third] = await Promise.all([0, 1, 2].map(member));

  await page.keyboard.down('KeyA');
  await page.keyboard.down('ArrowRight');
  await page.evaluate(() => {
    navigator.getGamepads = () => [null, null, { axes: [0.1, 0], buttons: [] }, null];
  });
  await playUntil(async () => first.x - (await member(0)).x).toBeGreaterThan(600);
  expect((await member(1)).x - second.x).toBeGreaterThan(400);
  expect(await page.evaluate(() => Boolean(party.members[2].bot)), 'a resting stick takes no seat').toBe(
    true,
  );

  await page.evaluate(() => {
    navigator.getGamepads = () => [null, null, { axes: [0, 1], buttons: [] }, null];
  });
  await playUntil(async () => (await member(2)).y - third.y).toBeGreaterThan(600);
  await playUntil(viewCount).toBeGreaterThanOrEqual(3);
  for (const key of ['KeyA', 'ArrowRight']) await page.keyboard.up(key);
  expect(problems).toEqual([]);
});

/**
 * Runs in the page. A replay takes the same course each time, so any picture that differs from the first replay's is the
 * work of a control.
 */
function prepareReplays() {
  const canvas = document.querySelector('canvas');
  const rowOf = (label) =>
    [...document.querySelectorAll('.lil-name')]
      .find((name) => name.textContent === label)
      .closest('.lil-controller');
  const inputOf = (label) => rowOf(label).querySelector('[type=text], [type=checkbox], select, button');
  const replay = () => {
    inputOf('replay').click();
    advance(100);
  };
  const nextPicture = (step) => {
    if (step === 24) inputOf('shake').click();
    if (step === 34) inputOf('jump').click();
    advance(100);
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Int32Array(data.buffer).reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0);
  };
  advance(0);
  replay();
  const usual = Array.from({ length: 44 }, (_, step) => nextPicture(step));
  const pictureChanges = () => usual.some((picture, step) => nextPicture(step) !== picture);

  /** Starts a replay, and says how to move a control: to another choice, or toward the far end of its slider. */
  function plan(label) {
    replay();
    const [row, input] = [rowOf(label), inputOf(label)];
    row.scrollIntoView({ block: 'nearest' });
    const slider = row.querySelector('.lil-slider');
    const { x, y, width, height } = (slider ?? input).getBoundingClientRect();
    const part = !slider ? 0.5 : parseFloat(slider.firstChild.style.width) >= 50 ? 0.1 : 0.9;
    return {
      choice: [...(input.options ?? [])].findLast(({ selected }) => !selected)?.text,
      isColor: row.matches('.lil-color'),
      point: [x + part * width, y + height / 2],
    };
  }

  /** Plays on from a move, and then puts the control back. */
  function judge([label, before]) {
    const input = inputOf(label);
    const field = input.type === 'checkbox' ? 'checked' : 'value';
    const result = {
      snapsBack: input.type !== 'submit' && input[field] === before,
      hasEffect: pictureChanges(),
    };
    input[field] = before;
    for (const type of ['input', 'change', 'blur']) input.dispatchEvent(new Event(type));
    return result;
  }
  Object.assign(window, { replay, pictureChanges, plan, judge });
}

test('every control changes the picture', async () => {
  const { page, problems } = await openPlayground();
  // These have tests of their own.
  const elsewhere = ['engine', 'copy code', 'copy link', 'reset all settings', 'replay'];
  const unproven = new Set(
    Object.keys(await readControls(page)).filter((label) => !elsewhere.includes(label)),
  );
  expect(unproven.size).toBeGreaterThan(50);
  for (const query of [
    '',
    'layout=auto&players=3&mergeDistance=150&yUp=true&follow.lookAhead.x=1',
    'layout=picture-in-picture&rotationOf=headingOf&follow.offset.x=-120&follow.offset.y=100',
  ]) {
    if (query) await page.goto(new URL(`?${query}`, page.url()).href);
    await unfold(page);
    await page.evaluate(prepareReplays);
    for (const [label, { value, isEnabled }] of Object.entries(await readControls(page))) {
      if (!isEnabled || !unproven.has(label)) continue;
      const { choice, isColor, point } = await page.evaluate((label) => plan(label), label);
      const input = page.getByLabel(label, { exact: true }).last();
      if (choice) await input.selectOption(choice);
      else if (isColor) await input.fill('ff8800');
      else await page.mouse.click(...point);
      const { snapsBack, hasEffect } = await page.evaluate((move) => judge(move), [label, value]);
      expect(snapsBack, label).toBe(false);
      if (hasEffect) unproven.delete(label);
    }
    expect(await page.evaluate(() => (replay(), pictureChanges())), 'with every control put back').toBe(
      false,
    );
  }
  expect([...unproven]).toEqual([]);
  expect(problems).toEqual([]);
});

test("a player's weight and zoom stay as they are set, and change that player's view alone", async () => {
  const { page, nextFrame } = await openPlayground('layout=vertical&players=2&transition=0');
  const control = (label) => page.getByLabel(label, { exact: true });
  const views = () =>
    page.evaluate(() =>
      split.players
        .map((player) => split.frame.viewOf(player))
        .map(({ box, camera }) => [Math.round((4 * box.width) / split.width), camera.zoom]),
    );
  await control('setWeight').fill('3');
  await control('player').fill('2');
  expect(await control('setWeight').inputValue()).toBe('1');
  await control('setZoom').fill('2');
  await nextFrame();
  expect(await views()).toEqual([
    [3, 1],
    [1, 2],
  ]);
  await control('player').fill('1');
  expect(await control('setWeight').inputValue()).toBe('3');
  await page.getByRole('button', { name: 'reset all settings' }).click();
  expect(await page.evaluate(() => [split.players.length, location.search])).toEqual([4, '']);
});

test('a control with no effect is disabled, and says what it needs', async () => {
  const { page } = await openPlayground();
  const splitDistance = page.getByLabel('splitDistance');
  expect(await splitDistance.isDisabled()).toBe(true);
  expect(await page.getByTitle('no effect without mergeDistance above 0').textContent()).toBe(
    'splitDistance',
  );
  await page.getByLabel('mergeDistance').fill('300');
  expect(await splitDistance.isEnabled()).toBe(true);
  expect(await splitDistance.inputValue()).toBe('400');
});

test('the code and the link are copied, and both the link and Back restore the controls and the picture', async () => {
  const { page, problems } = await openPlayground();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const copy = async (name) => {
    await page.getByRole('button', { name }).click();
    await page.getByRole('button', { name: `${name}: copied` }).waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const picture = () =>
    page.evaluate(() => {
      for (let step = 0; step < 3; step++) advance(100);
      return document.querySelector('canvas').toDataURL();
    });
  await page.getByLabel('preset').selectOption('topDown');
  await page.getByLabel('merge', { exact: true }).uncheck();
  await page.getByLabel('setWeight').fill('2');
  await page.getByLabel('engine').selectOption('pixi');
  const code = await copy('copy code');
  expect(code).toBe(await page.locator('#code').textContent());
  expect(code).toContain(`const split = new PixiSplitScreen(app, world, {
  players,
  merge: false,
  smallViewZoomOut: 0.25,
  follow: { smoothing: 0.12, lookAhead: 0.25 },
});
split.setWeight(players[0], 2);`);
  expect(await copy('copy link')).toBe(page.url());

  await page.getByLabel('bots wander').uncheck();
  await page.getByRole('button', { name: 'replay' }).click();
  const before = await picture();
  await leaveAndComeBack(page);
  expect((await picture()) === before).toBe(true);
  expect(problems).toEqual([]);
});

test('a bad address gets a notice in plain text, its good part is kept, and the picture stays in sight', async () => {
  const { page, problems } = await openPlayground('layout=<img src=x>&<b>zoom</b>=2&players=2&overlay=true');
  expect(await page.getByRole('alert').textContent()).toMatch(
    /layout must be one of .*“<img src=x>”.*“<b>zoom<\/b>”/,
  );
  expect(await page.locator('.notice img, .notice b').count()).toBe(0);
  expect(await page.getByLabel('layout').inputValue()).toBe('voronoi');
  expect(await page.evaluate(() => split.players.length)).toBe(2);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  expect(await page.getByRole('alert').count()).toBe(0);
  await expectPictureInSight(page);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole('button', { name: 'copy code' }).click();
  expect(await page.getByRole('alert').textContent()).toContain('Select it under Code');
  await page.keyboard.down('KeyA');
  await page.evaluate(() => advance(100));
  await page.keyboard.up('KeyA');
  expect(await page.evaluate(() => party.members[0].bot), 'keys steer again after a button').toBeUndefined();
  expect(problems).toEqual([]);
});
