import { describe, expect, test } from 'vitest';
import { comparePixels } from '../../support/pixels.js';
import { createGame, expectAll, expectViewsToMatch, place, ring, start } from './world.js';

export function testBadInput(driver) {
  describe('bad input', () => {
    test('a mistake is named, and changes nothing', async () => {
      const players = ring(driver, 3);
      const { split, shoot } = await start(driver, { players, divider: { width: 3 } });
      const picture = shoot();
      const configure = (options) => () => split.configure({ layout: 'grid', ...options });
      const inset = { follow: players[0], border: { color: 'bleu' } };
      for (const [mistake, message] of [
        [configure({ balance: 2 }), /balance must be .* but got 2/],
        [configure({ layout: 'diagonal' }), /layout must be .* but got 'diagonal'/],
        // The adapter's own options are offered, before the core's.
        [configure({ transiton: 1 }), /no option 'transiton'; the choices are \w+, .*width, .*transition/],
        [configure({ mergeDistance: 9, splitDistance: 5 }), /mergeDistance must be at most splitDistance/],
        [configure({ divider: { color: 'bleu' } }), /divider.color must be a CSS colour/],
        [configure({ inset: { border: inset.border } }), /inset.border.color must be a CSS colour/],
        [configure({ insets: [inset] }), /insets\[0\].border.color must be a CSS colour/],
        [configure({ players: ring(driver, 33) }), /32/],
        [() => split.addPlayer(players[0]), /player/],
        [() => split.update(NaN), /deltaSeconds .* NaN/],
        [() => split.update(-1), /deltaSeconds .* -1/],
        [() => split.resize(NaN, 10), /width .* NaN/],
        [() => split.resize(10, -1), /height .* -1/],
      ]) {
        expect(mistake).toThrow(message);
        expect(mistake).toThrow(expect.toSatisfy((error) => /^(Type|Range)Error$/.test(error.name)));
        expect(comparePixels(shoot(), picture).different, String(message)).toBe(0);
      }
    });

    test('a thing that is kept in frame can be said to teleport, and a stranger cannot', async () => {
      const boss = place(driver, 40, 0);
      const { split } = await start(driver, { players: [place(driver, 0, 0)], keepInFrame: [boss] });
      expect(() => split.teleport(boss)).not.toThrow();
      expect(() => split.teleport(place(driver, 40, 0))).toThrow(/must be one of the players/);
      expect(() => split.configure({ keepInFrame: [{ name: 'nowhere' }] })).toThrow(
        /keepInFrame\[0\] must be/,
      );
    });

    test('a split screen that cannot start leaves the engine alone', async () => {
      const { game } = await createGame(driver, { players: ring(driver, 2), transiton: 1 });
      const before = [game.state(), await game.resources()];
      await expect(async () => game.attach()).rejects.toThrow(/no option 'transiton'/);
      console.error.mockClear();
      expect([game.state(), await game.resources()]).toEqual(before);
    });

    test('a position that turns NaN or infinite stands still, with one warning, and recovers', async () => {
      const players = ring(driver, 3);
      const running = await start(driver, { players });
      const picture = running.shoot();
      console.warn.mockImplementation(() => {});
      const { x } = players[1];
      for (const bad of [NaN, Infinity, NaN]) {
        players[1].x = bad;
        expect(comparePixels(running.shoot(0.1), picture).different).toBe(0);
      }
      expect(console.warn).toHaveBeenCalledOnce();
      console.warn.mockClear();
      players[1].x = x + 20;
      expect(comparePixels(running.shoot(0.1), picture).different).toBeGreaterThan(0);
      await expectViewsToMatch(running);
    });

    test('with no players there is one view, which keeps its last camera', async () => {
      const players = ring(driver, 1);
      const { split, shoot } = await start(driver, { players });
      const picture = shoot();
      split.removePlayer(players[0]);
      expect(comparePixels(shoot(1), picture).different).toBe(0);
      expect(split.frame.views).toHaveLength(1);
    });

    test('players on one spot, on one line or 1e9 away, and steps of 0 s or 60 s, leave no gap', async () => {
      // No engine's floats can draw a floor 1e9 away, so there the background stands in for it.
      const tiles = [{ x: -2000, y: -2000, width: 4000, height: 4000, color: '#00ff00' }];
      const { split, shoot } = await start(driver, { merge: false }, { tiles, background: '#00ff00' });
      for (const places of [
        [0, 0, 0],
        [-300, 0, 300],
        [1e9, 1e9 + 300],
        [-1e9, 0, 1e9],
      ]) {
        split.configure({ players: places.map((x) => place(driver, x, x)) });
        for (const seconds of [0, 60]) expectAll(shoot(seconds), '#00ff00', `${places} after ${seconds} s`);
        expect(split.frame.views).toHaveLength(places.length);
      }
    });
  });
}
