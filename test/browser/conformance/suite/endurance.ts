import { expect, test } from 'vitest';
import { comparePixels } from '../../support/pixels.js';
import { countSurvivors, startCensus } from './census.js';
import { attach, createGame, expectViewsToMatch, layouts, place, ring, start, tiles } from './world.js';

/** Frames this cheap can be drawn by the hundred. */
const tiny = { width: 48, height: 32, tiles: tiles.slice(170, 172) };

export function testEndurance(driver) {
  const withInset = () => ({
    players: ring(driver, 2),
    divider: { width: 2 },
    insets: [{ follow: place(driver, 0, 0), opacity: 0.5, cornerRadius: 4 }],
  });

  test('nothing piles up over a thousand joins and leaves', async () => {
    const census = startCensus(driver.leavesToCollector);
    const { game, split } = await start(driver, { ...withInset(), transition: 0.2 }, tiny);
    const guests = [];
    const comeAndGo = async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        const party = ring(driver, 5, 200, 1);
        for (const guest of party) split.addPlayer(guest);
        // Most of the frames are only laid out. The rest catch views growing, settled or shrinking.
        const step = (seconds, k) => (round % 10 === k ? game.render(seconds) : split.update(seconds));
        [0.1, 0.2].forEach((seconds, k) => step(seconds, k));
        for (const guest of party) split.removePlayer(guest);
        [0.1, 0.2].forEach((seconds, k) => step(seconds, 2 + k));
        guests.push(...party.map((guest) => new WeakRef(guest)));
      }
      return [await census(), game.resources()];
    };
    await comeAndGo(20);
    const early = await comeAndGo(20);
    expect(await comeAndGo(160)).toEqual(early);
    expect(guests).toHaveLength(1000);
    // Lists that are reused may still hold the last few.
    expect(await countSurvivors(guests)).toBeLessThan(50);
  });

  test('nothing is left after a hundred split screens have come and gone', async () => {
    const census = startCensus(driver.leavesToCollector);
    const { game } = await createGame(driver, { ...withInset(), transition: 0 }, tiny);
    const splits = [];
    const live = async (times) => {
      for (let time = 0; time < times; time++) {
        const split = await game.attach();
        split.configure({ layout: layouts[time % layouts.length] });
        // A first frame compiles shaders, which takes long in software.
        if (time % 6 === 0) game.render(0.1);
        else split.update(0.1);
        await game.detach();
        splits.push(new WeakRef(split));
      }
      return [await census(), game.resources()];
    };
    // Engines make some things when they first draw, and keep them.
    const early = await live(25);
    expect(await live(75)).toEqual(early);
    expect(await countSurvivors(splits)).toBeLessThan(10);
  });

  test('two split screens on one page are independent', async () => {
    const first = await start(driver, { players: ring(driver, 3) });
    const alone = first.shoot();
    const other = { players: ring(driver, 4, 350, 1), layout: 'grid', divider: { width: 0, color: '#0f0' } };
    const { game } = await createGame(driver, other, { width: 200, height: 120, pixelRatio: 1.5 });
    const second = await attach(game);
    await expectViewsToMatch(second);
    expect(comparePixels(first.shoot(), alone).different).toBe(0);
    second.split.configure({ layout: 'voronoi' });
    const changing = second.shoot(0.2);
    await expectViewsToMatch(first);
    await first.game.detach();
    expect(comparePixels(second.shoot(), changing).different).toBe(0);
  });
}
