import { HudLayout, SplitScreen } from 'couchcam';
import { describe, expect, test } from 'vitest';
import { anyGame } from './support/games.js';
import { distance } from '../core/support/invariants.js';
import { paths, seeded } from '../core/support/paths.js';

const size = { width: 240, height: 80 };
const screen = { width: 1920, height: 1080 };
const corners = ['top-left', 'top-right', 'bottom-left', 'bottom-right', 'nearest'];
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const placesOf = (huds) => huds.map(({ x, y }) => [Math.round(x), Math.round(y)]);
const farApart = (count) => Array.from({ length: count }, (_, k) => ({ x: 9000 * k, y: 0 }));
const together = (count) => Array.from({ length: count }, (_, k) => ({ x: k, y: 0 }));

/** What is wrong with a HUD that should be `margin` clear of all else, by asking the frame about points of it. */
function faultIn(hud, huds, frame, safe, margin) {
  const [left, top] = [hud.x - margin + 0.01, hud.y - margin + 0.01];
  const [width, height] = [hud.width + 2 * margin - 0.02, hud.height + 2 * margin - 0.02];
  if (width <= 0 || height <= 0 || hud.scale === 0) return undefined;
  if (left < safe.left || top < safe.top) return 'starts outside the safe area';
  if (left + width > frame.width - safe.right || top + height > frame.height - safe.bottom)
    return 'ends outside the safe area';
  for (let k = 0; k < 25; k++) {
    const point = { x: left + (width * (k % 5)) / 4, y: top + (height * Math.floor(k / 5)) / 4 };
    if (!frame.viewAt(point).players.includes(hud.player)) return 'is not all in its view';
  }
  const meets = (other) =>
    Math.min(left + width, other.x + other.width) > Math.max(left, other.x) &&
    Math.min(top + height, other.y + other.height) > Math.max(top, other.y);
  return huds.some((other) => other !== hud && meets(other)) ? 'meets another' : undefined;
}

function play(split, layout, seconds, rate = 60) {
  let huds;
  for (let tick = 0; tick < seconds * rate; tick++) huds = layout.update(split.update(1 / rate), 1 / rate);
  return huds;
}

describe.each([false, true])('in random games, 3D: %s', (is3D) => {
  const safeArea = { top: 20, right: 5, bottom: 0, left: 33 };
  const layoutFor = (seed, transition) =>
    new HudLayout({ size, corner: corners[seed % 5], safeArea, transition });

  test('a HUD that cuts is always inside its view and the safe area, and clear of insets and the others', () => {
    for (let seed = 0; seed < 25; seed++) {
      const [game, layout] = [anyGame(seed, is3D), layoutFor(seed, 0)];
      for (let step = 0; step < 120; step++) {
        const frame = game.step(0.05);
        const huds = layout.update(frame, 0.05);
        const faults = huds.map((hud) => faultIn(hud, huds, frame, safeArea, 12));
        expect(faults.filter(Boolean), `seed ${seed}, step ${step}`).toEqual([]);
        expect(huds.length).toBe(new Set(frame.views.flatMap(({ players }) => players)).size);
      }
    }
  });

  test('a HUD that glides never jumps, says truly whether it fits, and fits once all is still', () => {
    let [shown, fitting, atFullSize, settled] = [0, 0, 0, 0];
    for (let seed = 0; seed < 20; seed++) {
      const [game, layout] = [anyGame(seed, is3D), layoutFor(seed)];
      let before = new Map();
      for (let step = 0; step < 300; step++) {
        const frame = game.step(1 / 60);
        const huds = layout.update(frame, 1 / 60);
        if (game.changes.includes('resize')) before.clear();
        for (const hud of huds) {
          const where = `seed ${seed}, step ${step}`;
          const fault = hud.fits && faultIn(hud, huds, frame, safeArea, 0);
          if (fault) expect.fail(`${where}: a HUD ${fault}`);
          const last = before.get(hud.player);
          // A glide across the whole screen peaks at 0.06 of it in a frame.
          if (last && distance(last, middleOf(hud)) > 0.065 * Math.hypot(frame.width, frame.height))
            expect.fail(`${where}: a HUD jumped`);
          if (last && Math.abs(last.scale - hud.scale) > 0.065) expect.fail(`${where}: a HUD popped`);
          shown++;
          fitting += hud.fits;
        }
        before = new Map(huds.map((hud) => [hud.player, { ...middleOf(hud), scale: hud.scale }]));
      }
      const huds = play(game.split, layout, 5);
      const faults = huds.map((hud) => faultIn(hud, huds, game.split.frame, safeArea, 11.9));
      expect(faults.filter(Boolean), `seed ${seed}`).toEqual([]);
      const places = placesOf(huds);
      expect(placesOf(play(game.split, layout, 0.5)), `seed ${seed} is at rest`).toEqual(places);
      settled += huds.length;
      atFullSize += huds.filter(({ scale }) => scale === 1).length;
    }
    expect(fitting / shown).toBeGreaterThan(0.7);
    expect(atFullSize / settled).toBeGreaterThan(0.6);
  });
});

test.each(['mill', 'jump', 'race', 'dash'])(
  'in play (%s), HUDs nearly always fit, and seldom hurry',
  (path) => {
    let [shown, fitting, hurrying, longestMisfit] = [0, 0, 0, 0];
    for (let seed = 1; seed <= 6; seed++) {
      const at = paths[path](2 + (seed % 3), seeded(seed));
      const players = at(0);
      const [split, layout] = [new SplitScreen({ ...screen, players }), new HudLayout({ size })];
      const lastFitted = [];
      let before;
      for (let tick = 0; tick < 1200; tick++) {
        for (const [k, point] of at(tick / 60).entries()) Object.assign(players[k], point);
        const huds = layout.update(split.update(1 / 60), 1 / 60);
        shown += huds.length;
        fitting += huds.filter(({ fits }) => fits).length;
        hurrying += huds.filter((hud, k) => before && distance(before[k], middleOf(hud)) > 10).length;
        before = huds.map(middleOf);
        for (const [k, { fits }] of huds.entries()) {
          if (fits) lastFitted[k] = tick;
          longestMisfit = Math.max(longestMisfit, (tick - lastFitted[k]) / 60);
        }
      }
    }
    expect(fitting / shown).toBeGreaterThan(0.975);
    expect(longestMisfit).toBeLessThan(0.6);
    expect(hurrying / shown).toBeLessThan(0.07);
  },
);

test('in a grid, each HUD starts in the wanted corner of its view, at its own size', () => {
  const players = farApart(4);
  const frame = new SplitScreen({ ...screen, layout: 'grid', players }).update(0);
  const places = (options) => placesOf(new HudLayout({ size, margin: 10, ...options }).update(frame, 0));
  expect(places({}).join(' ')).toBe('10,10 970,10 10,550 970,550');
  expect(places({ corner: 'nearest' }).join(' ')).toBe('10,10 1670,10 10,990 1670,990');
  const each = {
    corner: (player) => corners[3 - players.indexOf(player)],
    size: (player) => ({ width: 100 + player.x / 900, height: 50 }),
  };
  expect(places(each).join(' ')).toBe('850,480 970,480 830,550 970,550');
});

test('a merge moves only the HUD that has to come to the other, the same way at any frame rate', () => {
  const midway = [30, 60, 144].map((rate) => {
    const players = [
      { x: 3000, y: 0 },
      { x: 0, y: 0 },
    ];
    const split = new SplitScreen({ ...screen, players, transition: 0 });
    const layout = new HudLayout({ size });
    expect(placesOf(players.map((player) => (play(split, layout, 1), layout.of(player))))).toEqual([
      [972, 12],
      [12, 12],
    ]);
    players[0].x = 100;
    play(split, layout, 1 / 3, rate);
    const { x } = layout.of(players[0]);
    play(split, layout, 2, rate);
    expect(placesOf(players.map((player) => layout.of(player)))).toEqual([
      [12, 104],
      [12, 12],
    ]);
    return x;
  });
  expect(Math.max(...midway) - Math.min(...midway)).toBeLessThan(20);
});

test('32 players in one view, or in 32, all get a HUD', () => {
  for (const players of [together(32), farApart(32)]) {
    const split = new SplitScreen({ ...screen, players, layout: 'grid', merge: true });
    const huds = play(split, new HudLayout({ size }), 2);
    const safe = { top: 0, right: 0, bottom: 0, left: 0 };
    expect(huds.map((hud) => faultIn(hud, huds, split.frame, safe, 11.9)).filter(Boolean)).toEqual([]);
    expect(huds.filter(({ scale, fits }) => fits && scale > 0.7).length).toBe(32);
  }
});

test('a HUD shrinks into a small view, and has no size on an empty screen', () => {
  const players = farApart(2);
  const split = new SplitScreen({ ...screen, players, layout: 'picture-in-picture' });
  const layout = new HudLayout({ size: { width: 912, height: 100 } });
  expect(play(split, layout, 1).map(({ scale }) => scale.toFixed(1))).toEqual(['1.0', '0.5']);
  split.resize(0, 0);
  expect(play(split, layout, 0.1).map(({ x, width }) => x + width)).toEqual([0, 0]);
});

test('a HUD makes way for a player, unless it is told not to', () => {
  const players = farApart(2);
  const split = new SplitScreen({ ...screen, players, layout: 'picture-in-picture' });
  const covers = (playerRadius) => {
    const hud = play(split, new HudLayout({ size: { width: 300, height: 200 }, playerRadius }), 1)[1];
    const { x, y } = split.frame.viewOf(players[1]).worldToScreen(players[1]);
    expect(hud.scale).toBeGreaterThan(0.6);
    return hud.x < x && x < hud.x + hud.width && hud.y < y && y < hud.y + hud.height;
  };
  expect([covers(0), covers(undefined)]).toEqual([true, false]);
});

test('a HUD grows as its player joins, and is gone once they have left', () => {
  const [first, second] = together(2);
  const [split, layout] = [new SplitScreen({ ...screen, players: [first] }), new HudLayout({ size })];
  expect(layout.update(split.frame, 0)).toEqual([]);
  expect(play(split, layout, 1 / 60)[0].scale).toBe(1);
  split.addPlayer(second);
  expect(play(split, layout, 0.05)[1].scale).toBeLessThan(0.2);
  expect(play(split, layout, 3)[1].scale).toBe(1);
  split.removePlayer(first);
  expect(placesOf(play(split, layout, 3))).toEqual([[12, 12]]);
  expect(layout.of(first)).toBeUndefined();
});

test('bad input is named, and changes nothing', () => {
  const split = new SplitScreen({ ...screen, players: together(1) });
  const layout = new HudLayout({ size });
  expect(() => new HudLayout({})).toThrow(/size.width/);
  expect(() => layout.configure({ margin: 40, corner: 'top' })).toThrow(/corner must be one of/);
  expect(() => layout.configure({ safeArea: { up: 4 } })).toThrow(/safeArea.up/);
  expect(() => layout.update(split, 0)).toThrow(/frame must be/);
  expect(() => layout.update(split.frame)).toThrow(/deltaSeconds/);
  expect(placesOf(play(split, layout, 0.1))).toEqual([[12, 12]]);
  layout.configure({ size: () => ({ width: 5 }) });
  expect(() => play(split, layout, 0.1)).toThrow(/size\(player\).height/);
});

test("with 'nearest', HUDs start on their players' sides of a shared view, so a split sends none across the screen", () => {
  const players = [
    { x: 90, y: 90 },
    { x: -90, y: 90 },
    { x: 90, y: -90 },
    { x: -90, y: -90 },
  ];
  const split = new SplitScreen({ ...screen, players });
  const layout = new HudLayout({ size, corner: 'nearest' });
  const atFirst = placesOf(play(split, layout, 0.1));
  expect(atFirst).toEqual([
    [1668, 988],
    [12, 988],
    [1668, 12],
    [12, 12],
  ]);
  for (const player of players) Object.assign(player, { x: 30 * player.x, y: 30 * player.y });
  expect(placesOf(play(split, layout, 2))).toEqual(atFirst);
  expect(split.frame.views.length).toBe(4);
});
