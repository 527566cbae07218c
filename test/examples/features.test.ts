import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stepFramesByHand } from '../../tools/step-frames.js';
import { open } from './support/examples.js';
import { expectPictureInSight } from './support/panels.js';

const names = readdirSync(new URL('../../examples/features/each', import.meta.url)).map((file) =>
  file.replace('.ts', ''),
);

const waitForGame = (page) => page.waitForFunction(() => window.play, undefined, { polling: 20 });

/** Opens a feature with the page's loop held, and gives a function that plays some seconds of the game. */
async function openFeature(query, viewport) {
  const { page, problems } = await open(`features/?${query}`, { viewport, initScript: stepFramesByHand });
  await waitForGame(page);
  await page.evaluate(() => advance(0));
  const play = (seconds) =>
    page.evaluate((seconds) => {
      for (let time = 0; time < seconds; time += 0.1) window.play(0.1);
    }, seconds);
  return { page, problems, play };
}

test.each(names)(
  '%s shows its instructions and its source, and takes the layout of the menu',
  async (name) => {
    const { page, problems, play } = await openFeature(`feature=${name}&layout=picture-in-picture`, {
      width: 390,
      height: 700,
    });
    await page.mouse.click(100, 200);
    await play(1);
    const seen = await page.evaluate(() => ({
      menus: [...document.querySelectorAll('select')].map(({ value }) => value),
      instructions: document.getElementById('instructions').textContent,
      hiddenPixels:
        document.querySelector('pre').previousElementSibling.getBoundingClientRect().bottom -
        document.querySelector('aside').getBoundingClientRect().bottom,
      source: document.querySelector('pre').textContent,
      hasMainView:
        split.frame.views[0].box.width === split.width &&
        split.frame.views[0].box.height === split.height &&
        split.frame.views.slice(1).every(({ overlay }) => overlay),
    }));
    expect(seen.menus).toEqual([name, 'picture-in-picture']);
    expect(seen.hasMainView).toBe(true);
    expect(seen.instructions).toMatch(/^[A-Z][^/]{40,}\.\s$/);
    expect(seen.hiddenPixels).toBeLessThanOrEqual(0);
    expect(seen.source).toMatch(/^import [^]*from '..\/game.js'/);
    expect(problems).toEqual([]);
  },
);

test('own zoom opens in a layout that it works in, and offers no other', async () => {
  const { page } = await openFeature('feature=own-zoom&layout=voronoi');
  expect(await page.getByLabel('Layout').inputValue()).toBe('grid');
  expect(await page.locator('option:disabled').allTextContents()).toEqual(['voronoi']);
  expect(await page.evaluate(() => split.frame.views.map(({ camera }) => camera.zoom))).toEqual([2, 1, 0.5]);
});

test('dividers are there from the first frame, and the bots keep changing their width', async () => {
  const { page, play } = await openFeature('feature=dividers');
  const widths = [];
  for (let second = 0; second < 5; second++) {
    widths.push(
      await page.evaluate(() =>
        Math.max(0, ...split.frame.lines.map(({ width, opacity }) => width * opacity)),
      ),
    );
    await play(1);
  }
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(4);
  expect(widths[0] - Math.min(...widths)).toBeGreaterThan(1);
});

test('the bots start apart, and are never in one view for long', async () => {
  const { page } = await openFeature('feature=pointer');
  const counts = await page.evaluate(() =>
    Array.from({ length: 70 }, () => {
      party.step(0.2);
      return split.update(0.2).views.length;
    }).join(''),
  );
  expect(counts).toMatch(/^3{5,}2+[23]+1{1,15}[23]*$/);
});

test('after Back, the menus name the feature that is shown, and the picture is in sight', async () => {
  const { page } = await openFeature('feature=hud&layout=grid');
  const menus = () => page.locator('select').evaluateAll((all) => all.map(({ value }) => value));
  await page.getByLabel('Feature').selectOption('teams');
  await page.waitForURL(/teams/);
  await page.goBack();
  await waitForGame(page);
  expect(await menus()).toEqual(['hud', 'grid']);
  // The test browser has no back/forward cache. A page that comes out of one is as it was left, and gets this event.
  await page.getByLabel('Feature').evaluate((menu) => {
    menu.value = 'teams';
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  });
  expect(await menus()).toEqual(['hud', 'grid']);
  await expectPictureInSight(page);
});

test("the picker opens the HUD, whose elements lie in their players' views", async () => {
  const { page, problems } = await open('features/?feature=unknown&layout=grid');
  await waitForGame(page);
  expect(await page.getByRole('alert').textContent()).toContain('not “unknown”');
  await page.getByLabel('Feature').selectOption('hud');
  await page.waitForFunction(() => document.querySelector('.hud')?.style.transform);
  const owners = await page.evaluate(() =>
    [...document.querySelectorAll('.hud')].map((panel) => {
      const { left, top, right, bottom } = panel.getBoundingClientRect();
      const ownerAt = (x, y) => split.frame.viewAt({ x, y }).players.map(({ name }) => name);
      return `${panel.textContent}: ${ownerAt(left, top)} ${ownerAt(right, bottom)}`;
    }),
  );
  expect(owners.toSorted()).toEqual(['Player 1: 1 1', 'Player 2: 2 2', 'Player 3: 3 3']);
  expect(problems).toEqual([]);
});

test('the beacon sounds once it is started: from the side that it is on, softer from afar, and then not at all', async () => {
  // Listens to the two channels that go to the speakers.
  const addEars = () => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof AudioDestinationNode) {
        const splitter = connect.call(this, new ChannelSplitterNode(this.context));
        window.ears = [0, 1].map((channel) => splitter.connect(new AnalyserNode(this.context), channel));
      }
      return connect.call(this, target, ...rest);
    };
  };
  const { page, problems } = await open('features/?feature=audio', {
    initScript: `(${stepFramesByHand})(); (${addEars})()`,
  });
  await waitForGame(page);
  const standAt = (x) =>
    page.evaluate((x) => {
      party.wander = false;
      for (const player of party.members) Object.assign(player, { x, y: 40 });
      for (let step = 0; step < 3; step++) play(1);
    }, x);
  const hear = () =>
    page.evaluate(() => {
      const [left, right] = ears.map((ear) => {
        const samples = new Float32Array(ear.fftSize);
        ear.getFloatTimeDomainData(samples);
        return Math.max(...samples);
      });
      // A StereoPannerNode shares out the power by this angle.
      return { gain: Math.hypot(left, right) / 0.2, pan: (4 * Math.atan2(right, left)) / Math.PI - 1 };
    });
  const expectToHear = (gain, pan) =>
    expect
      .poll(hear, { interval: 20, timeout: 20_000 })
      .toMatchObject({ gain: expect.closeTo(gain, 1), ...(pan && { pan: expect.closeTo(pan, 1) }) });

  // The beacon is at 320. It is at its loudest within 120, and fades out by 1200.
  await standAt(200);
  await expectToHear(0);
  await page.getByRole('button', { name: 'Start the sound' }).click();
  await expectToHear(1, Math.SQRT1_2);
  await standAt(980);
  await expectToHear(0.25, -0.98);
  await standAt(-1000);
  await expectToHear(0);
  expect(await page.getByRole('button', { name: 'Stop the sound' }).count()).toBe(1);
  expect(problems).toEqual([]);
});
