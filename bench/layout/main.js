// How fair and how calm the layout is, beside the plain diagram and a fixed grid. Nothing here is timed.
// Words: `genres`, `2d`, `screens` or `3d` for one part, and `seed=N` for other plays.
import { SplitScreen, SplitScreen3D } from 'couchcam';
import { measureCalm } from '../../test/core/support/calm.js';
import { genres } from '../../test/core/support/games.js';
import { paths, rigs, seeded } from '../../test/core/support/paths.js';
import { Quality } from '../../test/core/support/quality.js';

const RIVALS = { couchcam: {}, 'plain diagram': { balance: 0 }, 'fixed grid': { layout: 'grid' } };
const SECONDS = 30;

function measure({ count, size = [1920, 1080], world, seed }, options) {
  const quality = new Quality();
  const place = world?.place ?? ((point) => point);
  for (const path of Object.values(paths)) {
    const at = path(count, seeded(seed));
    const players = at(0).map(place);
    const all = { width: size[0], height: size[1], players, ...options };
    const split = world ? new SplitScreen3D({ rig: world.rig, ...all }) : new SplitScreen(all);
    const move = (time) => at(time).forEach((point, k) => Object.assign(players[k], place(point)));
    quality.play(split, players, move, SECONDS);
  }
  return Object.fromEntries(
    Object.entries(quality.figures).map(([name, value]) => [name, +value.toFixed(3)]),
  );
}

/** A row for each rival. Ours fails if anyone is hidden or starved, or a step is over the ceiling. */
function compare(name, scene, ceiling) {
  return Object.entries(RIVALS).map(([layout, options]) => {
    const { step, ...figures } = measure(scene, options);
    if (layout !== 'couchcam') return { name, layout, ...figures, value: step };
    const isSound = figures.hidden === 0 && figures.share >= 0.98 && figures.jump <= 0.1;
    return { name, layout, ...figures, value: isSound ? step : NaN, ceiling };
  });
}

/** Four games of a kind. The drift is their mean, and the rest are their worst. */
function playGenre(name, count, seed) {
  const [make, options] = genres[name];
  const games = [0, 1, 2, 3].map((k) => {
    const game = make(count, 4 * seed + k);
    const split = new SplitScreen({ width: 1920, height: 1080, players: game.players, ...options });
    return measureCalm(split, game, SECONDS);
  });
  const all = (figure) => games.map((game) => game[figure]);
  const hidden = Math.max(...all('hidden'));
  return {
    name: `${name}, ${count}`,
    hidden,
    drift: all('drift').reduce((sum, drift) => sum + drift) / games.length,
    room: Math.min(...all('room')),
    settle: Math.max(...all('settle')),
    value: hidden === 0 ? Math.max(...all('slide')) : NaN,
    ceiling: options.layout ? 30 : options.reducedMotion ? 10 : 20,
  };
}

export default function run(words) {
  const seed = Number(words.find((word) => word.startsWith('seed='))?.slice(5) ?? 1);
  const screens = { ultrawide: [3840, 1080], portrait: [1080, 1920] };
  const parts = {
    genres: () =>
      Object.keys(genres).flatMap((name) => [2, 4, 8].map((count) => playGenre(name, count, seed))),
    '2d': () =>
      [2, 3, 4, 8, 16].flatMap((count) =>
        compare(`${count} players`, { count, seed }, count > 8 ? 100 : count > 4 ? 60 : 40),
      ),
    screens: () =>
      Object.entries(screens).flatMap(([name, size]) => [
        ...compare(`${name}, 4`, { count: 4, size, seed }, 40),
        ...compare(`${name}, 8`, { count: 8, size, seed }, 60),
      ]),
    '3d': () =>
      Object.entries(rigs).flatMap(([name, world]) =>
        [2, 4].flatMap((count) => compare(`${name}, ${count}`, { count, world, seed }, 60)),
      ),
  };
  const chosen = Object.keys(parts).filter((part) => words.includes(part));
  return (chosen.length > 0 ? chosen : Object.keys(parts)).map((part) => ({
    title: `${part}: the value is the largest ${part === 'genres' ? 'slide of a picture' : 'step of a player on screen'}, in pixels a frame`,
    rows: parts[part](),
  }));
}
