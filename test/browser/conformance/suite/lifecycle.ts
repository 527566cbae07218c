import { expect, test } from 'vitest';
import { comparePixels } from '../../support/pixels.js';
import { attach, createGame, expectViewsToMatch, layouts, place, ring, start } from './world.js';

export function testLifecycle(driver) {
  const busy = () => ({
    players: ring(driver, 3),
    divider: { width: 3 },
    insets: [{ follow: place(driver, 0, 0), opacity: 0.5, cornerRadius: 8 }],
  });

  test('a merged party is one pass, and each view more is one more', async () => {
    const { setup, split, shoot } = await start(driver, { transition: 0 });
    for (const [radius, passes] of [
      [10, 1],
      [300, 4],
      [10, 1],
    ]) {
      split.configure({ players: ring(driver, 4, radius) });
      setup.onPass.mockClear();
      shoot();
      expect(setup.onPass).toHaveBeenCalledTimes(passes);
    }
  });

  test(
    "the engine's state is restored after each frame, even if the game throws in it",
    { tags: 'smoke' },
    async () => {
      const { game, setup, shoot } = await start(driver, busy(), { pixelRatio: 1.5 });
      const before = game.state();
      const picture = shoot();
      expect(game.state()).toEqual(before);
      for (const failingPass of [1, 2, 4]) {
        let pass = 0;
        setup.onPass.mockImplementation(() => {
          if (++pass === failingPass) throw new Error('from the game');
        });
        expect(shoot).toThrow('from the game');
        expect(game.state()).toEqual(before);
        expect(comparePixels(shoot(), picture).different).toBe(0);
      }
    },
  );

  test(
    'dispose gives the engine back as it was, and another split screen can start',
    { tags: 'smoke' },
    async () => {
      const { game, setup } = await createGame(driver, { ...busy(), transition: 0 });
      const before = game.state();
      const split = await game.attach();
      for (const layout of layouts) {
        split.configure({ layout });
        game.render(0.1);
      }
      await game.detach();
      expect(game.state()).toEqual(before);

      Object.assign(setup.options, { insets: [], divider: { width: 0 } });
      await expectViewsToMatch(await attach(game));
    },
  );
}
