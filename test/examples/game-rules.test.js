import { expect, test } from 'vitest';
import { Flock } from '../../examples/game/flock.js';
import { botWishes } from '../../examples/game/rules/bot.js';
import { broodCount, Game, secondsOfDaylight } from '../../examples/game/rules/game.js';
import { Pike } from '../../examples/game/rules/pike.js';
import { distance, home, rocks } from '../../examples/game/rules/pond.js';

const still = { x: 0, y: 0, quack: false };
const control = (label, more) => ({ label, ...still, leave: false, menu: false, ...more });

function start(size, seed = 1) {
  const flock = Object.assign(new Flock(), { size });
  flock.settle();
  return { flock, game: new Game(flock.ducks, seed), ducks: flock.ducks };
}

/** Ducks that are not among `bots` hold still. */
function play(game, seconds, bots = []) {
  const end = game.seconds + seconds;
  while (!game.isOver && game.seconds < end) {
    const wishes = botWishes(bots, game, 0.02);
    game.step((duck) => wishes.get(duck) ?? still, 0.02);
  }
  return game.events.splice(0).map(({ kind }) => kind);
}

test.each([1, 2, 4, 8])('%i bots reach the last brood, and win on some days', (size) => {
  const days = [1, 2, 3].map((seed) => {
    const { game, ducks } = start(size, seed);
    play(game, Infinity, ducks);
    return game;
  });
  expect(days.map(({ brood }) => brood)).toEqual(days.map(() => broodCount));
  expect(days.map(({ phase }) => phase)).toContain('won');
});

test('a brood waits for a duck who stays out, until night falls', () => {
  const { game, ducks } = start(3);
  const [stray, ...bots] = ducks;
  game.pikes.length = 0;
  Object.assign(stray, { x: 0, y: 330 });
  play(game, 40, bots);
  expect([game.phase, game.brood]).toEqual(['gathering', 1]);
  expect(play(game, Infinity, bots)).toEqual(['lost']);
  expect(game.seconds).toBeCloseTo(secondsOfDaylight, 1);
});

function ambush() {
  const { game, ducks } = start(2);
  const [duckling] = game.ducklings;
  Object.assign(ducks[0], { x: 0, y: -330 });
  Object.assign(duckling, { x: 0, y: -330 });
  expect(rocks.every((rock) => distance(rock, ducks[0]) > rock.radius + 60)).toBe(true);
  game.pikes.splice(0, Infinity, Object.assign(new Pike({ x: 220, y: -330 }, Math.PI), { mood: 'cruising' }));
  game.events.length = 0;
  return { game, ducks, duckling };
}

test('a pike dunks a lone duck, who loses their ducklings and comes up at the nest', () => {
  const { game, ducks, duckling } = ambush();
  expect(play(game, 2.5)).toEqual(['found', 'warning', 'bite', 'respawn']);
  expect(duckling.state).toBe('lost');
  expect(distance(ducks[0], home)).toBeLessThan(home.radius);
});

test('a quack, or company, keeps a pike off', () => {
  const quacker = ambush();
  play(quacker.game, 0.3);
  expect(quacker.game.pikes[0].mood).toBe('aiming');
  quacker.game.step(() => ({ ...still, quack: true }), 0.02);
  expect(quacker.game.pikes[0].mood).toBe('fleeing');

  const pair = ambush();
  Object.assign(pair.ducks[1], { x: -80, y: -330 });
  expect(play(pair.game, 2.5)).toEqual(['found']);
});

test('people take over bots, then add ducks up to eight, and bots take back the seats of leavers', () => {
  const { flock } = start(4);
  const seat = (controls) => {
    flock.seatPeople(controls);
    flock.settle();
    return [flock.people.size, flock.bots.length];
  };
  const pads = (count) => Array.from({ length: count }, (_, k) => control(`Pad ${k}`, { x: 1 }));
  expect(seat([control('Pad 0')])).toEqual([0, 4]);
  expect(seat(pads(2))).toEqual([2, 2]);
  expect(seat(pads(10))).toEqual([8, 0]);
  expect(seat(pads(1))).toEqual([1, 3]);
  expect(seat([control('Pad 0', { x: 1, leave: true })])).toEqual([0, 4]);
  expect(seat(pads(1)), 'a stick that is still held').toEqual([0, 4]);
  seat([control('Pad 0')]);
  expect(seat(pads(1))).toEqual([1, 3]);
});
