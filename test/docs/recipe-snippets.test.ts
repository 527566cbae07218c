// The two recipes that need a page are in test/slow/manual.test.ts.
import { sees, SplitScreen } from 'couchcam';
import { expect, test } from 'vitest';
import { play } from '../core/support/setup.js';
import { runSnippets } from './run.js';

const farApart = () => [0, 3000, 6000].map((x) => ({ x, y: 0 }));

async function setUp(headings, options, given?) {
  const split = new SplitScreen({ width: 1280, height: 720, ...options });
  const functions = await runSnippets('recipes', headings, {
    split: Object.assign(split, { render: split.update }),
    ...given,
  });
  split.update(0);
  const shows = (player, place) => sees(split.frame.viewOf(player), place);
  return { split, shows, ...functions };
}

/** Lets the promises that are ready run on. */
const flush = () => new Promise(setImmediate);

test('a press joins, and a pad that comes back under another index gets its hero and slot again', async () => {
  const heroes = farApart();
  const unborn = [...heroes];
  const pad = (index, pressed = true) => ({ index, buttons: [{ pressed: false }, { pressed }] });
  let pads;
  const given = { connectedPads: () => pads, createHero: () => unborn.shift() };
  const { split, pollPads } = await setUp(['Press to join, and unplugged pads'], {}, given);
  const joinedWith = (...now) => {
    pads = now;
    play(split, 0.1, { move: pollPads });
    return split.players.map((player) => heroes.indexOf(player));
  };
  expect(joinedWith(pad(0, false))).toEqual([]);
  expect(joinedWith(pad(0), pad(1))).toEqual([0, 1]);
  expect(joinedWith(pad(1, false))).toEqual([1]);
  expect(joinedWith(pad(1), pad(3))).toEqual([0, 1]);
});

test('the dead watch a living friend, stay when none is left, and cut to their checkpoint', async () => {
  const [anna, ben, cleo] = farApart();
  const { split, shows, updateSpectators, respawn } = await setUp(['Dying and spectating', 'Respawning'], {
    players: [anna, ben, cleo],
  });
  const die = (hero) => {
    hero.isDead = true;
    updateSpectators();
    return play(split, 3).views.length;
  };
  expect([die(anna), shows(anna, ben)]).toEqual([2, true]);
  expect([die(ben), shows(anna, cleo), shows(ben, cleo)]).toEqual([1, true, true]);
  expect([die(cleo), shows(anna, cleo)]).toEqual([1, true]);

  for (const [index, hero] of [ben, anna, cleo].entries()) {
    respawn(hero, { x: 5000 * index, y: 9000 });
    split.update(1 / 60);
    expect(shows(hero, hero)).toBe(true);
    expect(play(split, 3).views).toHaveLength(index + 1);
  }
});

test('a cutscene acts once all views are there, and gives the game back even if it fails', async () => {
  const players = farApart();
  const [game, door, seen] = [{}, { x: 0, y: 5000 }, []];
  const openDoor = async () => {
    seen.push(game.isInputLocked, split.frame.views.length, shows(players[2], door));
    throw new Error('The door is stuck');
  };
  const { split, shows, showDoorOpening } = await setUp(['Cutscenes'], { players }, { game, door, openDoor });
  const cutscene = showDoorOpening();
  await flush();
  expect(seen).toEqual([]);
  play(split, 3);
  await expect(cutscene).rejects.toThrow('stuck');
  expect(seen).toEqual([true, 1, true]);
  play(split, 3);
  expect([game.isInputLocked, ...players.map((hero) => shows(hero, hero))]).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test("a boss's arena is one view of the whole room, and in the open the party's view takes in the boss", async () => {
  const [anna, ben] = [4100, 5500].map((x) => ({ x, y: 450 }));
  const boss = { x: 4100, y: 950 };
  let defeat;
  const given = { boss, bossDefeated: () => new Promise((resolve) => (defeat = resolve)) };
  const { split, shows, ...fights } = await setUp(['Boss rooms'], { players: [anna, ben] }, given);
  const during = async (fight, look) => {
    void fight();
    const seen = [look(play(split, 3))];
    defeat();
    await flush();
    return [...seen, look(play(split, 4))];
  };
  const showsRoom = ({ views }) =>
    views.length === 1 && shows(anna, { x: 4001, y: 1 }) && shows(anna, { x: 5599, y: 899 });
  expect(await during(fights.fightInArena, showsRoom)).toEqual([true, false]);
  ben.x = anna.x + 200;
  expect(await during(fights.fightInTheOpen, () => shows(anna, boss))).toEqual([true, false]);
});

test('`positionOf` may return one object for every player', async () => {
  const { split } = await setUp(['Positions that are kept elsewhere'], {});
  const players = [0, 100].map((column) => ({ tile: { column, row: 2 } }));
  split.configure({ players });
  const frame = split.update(0);
  expect(players.map((player) => frame.positionOf(player))).toMatchObject([
    { x: 16, y: 80 },
    { x: 3216, y: 80 },
  ]);
});

test('with physics at 60 Hz, the camera moves evenly at 144 Hz', async () => {
  const hero = { x: 0, y: 0, before: { x: 0, y: 0 }, drawn: { x: 0, y: 0 } };
  const stepPhysics = (seconds) => (hero.x += 288 * seconds);
  const { split, onFrame } = await setUp(['Physics at a fixed rate'], { players: [hero] }, { stepPhysics });
  const xs = Array.from({ length: 30 }, () => (onFrame(1 / 144), split.frame.views[0].camera.x));
  for (let k = 5; k < xs.length; k++) expect(xs[k] - xs[k - 1]).toBeCloseTo(2);
});
