// Seeded players who move as they do in real kinds of game: with sudden starts, hops, dodges and blinks.
// Each game gives `{ players, step(seconds) }`, in pixels of a 1920x1080 screen.
import { seeded } from './paths.js';

const limit = (value, least, most) => Math.min(most, Math.max(least, value));

/** Each player runs a script: a generator that is sent the time step on every frame. */
const scripted = (start, script) => (count, seed) => {
  const random = seeded(seed);
  const players = Array.from({ length: count }, (_, index) => start(index, count));
  const scripts = players.map((player) => script(player, players, random));
  for (const running of scripts) running.next();
  return { players, step: (seconds) => scripts.forEach((running) => running.next(seconds)) };
};

function* wait(seconds) {
  while (seconds > 0) seconds -= yield;
}

function* walk(player, to, speed) {
  for (let left = Math.hypot(to.x - player.x, to.y - player.y); left > 1e-6;) {
    const part = Math.min(1, (speed * (yield)) / left);
    player.x += part * (to.x - player.x);
    player.y += part * (to.y - player.y);
    left *= 1 - part;
  }
}

/** They cross a field or seek out a friend, and then rest, strafe, or blink by up to `blink`. */
export const dungeon = ({ width, height, blink = 0 }) =>
  scripted(
    (index, count) => ({ x: width / 2 + 90 * (index - count / 2), y: height / 2 + 70 * (index % 2) }),
    function* (player, players, random) {
      const around = ({ x, y }, reach) => ({
        x: limit(x + reach * (2 * random() - 1), 20, width - 20),
        y: limit(y + reach * (2 * random() - 1), 20, height - 20),
      });
      for (;;) {
        const friend = players[Math.floor(random() * players.length)];
        yield* walk(player, random() < 0.3 ? around(friend, 120) : around(player, 1600), 420);
        const spot = { ...player };
        for (let strafes = Math.floor(7 * random()); strafes > 0; strafes--)
          yield* walk(player, around(spot, 130), 420);
        if (blink && random() < 0.7) Object.assign(player, around(player, blink));
        yield* wait(1.2 * random());
      }
    },
  );

/** They run to and fro along a floor, and hop 220 high, on and off ledges that are 180 apart. */
export const platformer = ({ width, floor }) =>
  scripted(
    (index) => ({ x: 400 + 80 * index, y: floor }),
    function* (player, players, random) {
      for (let storey = 0; ;) {
        const fromFirst = player.x - players[0].x;
        const way =
          Math.abs(fromFirst) > 2000 ? -Math.sign(fromFirst) : [1, 1, -1, 0][Math.floor(4 * random())];
        const hops = random() < 0.6;
        const next = hops ? limit(storey + Math.floor(3 * random()) - 1, 0, 3) : storey;
        for (let part = 0; part < 1;) {
          const seconds = yield;
          part = Math.min(1, part + seconds / 0.8);
          player.x = limit(player.x + 440 * way * seconds, 20, width - 20);
          const arc = hops ? (next === storey ? 220 : 110) * 4 * part * (1 - part) : 0;
          player.y = floor - 180 * (storey + (next - storey) * part) - arc;
        }
        storey = next;
      }
    },
  );

/** They lap a figure of eight at 1,600 to 2,800 a second. */
export const race = () =>
  scripted(
    (index) => ({ x: 0, y: 70 * (index % 4), lap: -0.02 * index }),
    function* (player, _players, random) {
      const lane = player.y;
      for (let speed = 1600; ;) {
        const wanted = 1600 + 1200 * random();
        for (let left = 1 + 2 * random(); left > 0;) {
          Object.assign(player, {
            x: 8000 * Math.sin(player.lap),
            y: 2500 * Math.sin(2 * player.lap) + lane,
          });
          const seconds = yield;
          left -= seconds;
          speed += limit(wanted - speed, -1200 * seconds, 1200 * seconds);
          player.lap +=
            (speed * seconds) / Math.hypot(8000 * Math.cos(player.lap), 5000 * Math.cos(2 * player.lap));
        }
      }
    },
  );

const field = { width: 4000, height: 2200 };
const level = (size) => ({ x: 0, y: 0, ...size });
const floors = platformer({ width: 10_000, floor: 950 });

/** By name: a game, and the options that it is played with. */
export const genres = {
  'top-down': [dungeon(field), {}],
  walled: [dungeon(field), { bounds: level(field) }],
  blinks: [dungeon({ ...field, blink: 900 }), {}],
  platformer: [floors, { bounds: level({ width: 10_000, height: 1080 }) }],
  'dead zone': [floors, { follow: { deadZone: { y: 240 } } }],
  racing: [race(), {}],
  rivals: [dungeon(field), { merge: false }],
  'reduced motion': [dungeon(field), { reducedMotion: true }],
  'merging grid': [dungeon(field), { layout: 'grid', merge: true }],
};
