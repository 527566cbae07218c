// A million frames of random play, with random calls and options. Words: `frames=N`, `seed=N`.
import { soak, wildGame } from '../../test/core/support/soak.js';

const GAME_FRAMES = 2500;
const CROWDS = [2, 3, 4, 4, 6, 6, 8, 8, 12, 32];

function heapMegabytes() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

export default function run(words) {
  const read = (name, usual) =>
    Number(words.find((word) => word.startsWith(`${name}=`))?.split('=')[1] ?? usual);
  const [frames, first] = [read('frames', 1e6), read('seed', 1)];
  let faults = 0;
  const play = (game, length, name) => {
    const fault = soak(game, length);
    if (fault) console.log(`${name}, ${fault}`);
    if (fault) faults++;
  };
  for (let seed = first; seed < first + (0.8 * frames) / GAME_FRAMES; seed++) {
    const options = {
      is3D: seed % 4 >= 2,
      most: CROWDS[(seed >> 2) % CROWDS.length],
      speed: seed % 7 ? 500 : 6000,
    };
    play(wildGame(seed, options), GAME_FRAMES, `seed ${seed}`);
  }
  // The rest goes to two long games, whose memory is taken once their pools have filled, and again at the end.
  const games = ['2D', '3D'].map((name) => ({
    name,
    game: wildGame(3 * first + 2, { is3D: name === '3D', most: 8 }),
  }));
  const growths = games.map(({ name, game }) => {
    const [before, after] = [0, 1].map(() => {
      play(game, frames / 20, `the long ${name} game`);
      return heapMegabytes();
    });
    return { name: `megabytes of growth, ${name}`, value: after - before, ceiling: 1 };
  });
  return [
    {
      title: `${frames} frames`,
      rows: [{ name: 'games with a fault', value: faults, ceiling: 0 }, ...growths],
    },
  ];
}
