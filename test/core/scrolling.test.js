import { SplitScreen, SplitScreen3D } from 'couchcam';
import { describe, expect, test } from 'vitest';
import { faultIn, settle, standOf } from './support/invariants.js';
import { about, largestStep, play, SCREEN, start } from './support/setup.js';

const cameraOf = ({ views: [{ camera }] }) => [camera.x, camera.y];

describe('platform snapping', () => {
  /** A jump of 250 px that takes a second, and lands on a ledge of 160. */
  const heightAt = (time) => (time < 0.8 ? 1000 * time * (1 - time) : 160);

  test.each([
    ['a function', {}, (player) => player.isStanding],
    ["'auto'", {}, 'auto'],
    ['y up', { yUp: true }, 'auto'],
  ])('holds still through a jump, and levels on landing, with %s', (_, options, grounded) => {
    const { split, players } = start([[0, 0]], { ...options, follow: { grounded } });
    const up = options.yUp ? 1 : -1;
    const move = (time) => Object.assign(players[0], { y: up * heightAt(time), isStanding: time >= 0.8 });
    let before = 0;
    const each = (frame, time) => {
      const height = up * cameraOf(frame)[1];
      if (time < 0.8) expect(height).toBeCloseTo(0);
      expect(Math.abs(height - before)).toBeLessThan(18);
      before = height;
    };
    expect(cameraOf(play(split, 2, { move, each }))).toEqual(about(expect, [0, up * 160]));
  });

  test('follows a fall at once, and a climb once it is high', () => {
    const after = (y) => {
      const { split, players } = start([[0, 0]], { follow: { grounded: false } });
      return cameraOf(play(split, 1, { move: (time) => (players[0].y = y * time) }))[1];
    };
    expect([after(500), after(-500)]).toEqual(about(expect, [500, -500 + 0.3 * 1080]));
  });

  test.each(['y', 'z'])('works in 3D with %s up', (up) => {
    const player = { x: 0, y: 0, z: 0 };
    const split = new SplitScreen3D({
      ...SCREEN,
      players: [player],
      rig: { up },
      follow: { grounded: 'auto' },
    });
    const move = (time) => (player[up] = heightAt(time) / 200);
    split.update(0);
    expect(play(split, 0.7, { move }).views[0].camera.position[up]).toBeCloseTo(2);
    expect(settle(split).views[0].camera.position[up]).toBeCloseTo(2 + player[up]);
  });
});

test('a locked axis holds, until its player would leave the view', () => {
  const { split, players, frame } = start([[0, 100]], { follow: { lock: { y: 300 }, lookAhead: 0.3 } });
  expect(cameraOf(frame)).toEqual(about(expect, [0, 300]));
  play(split, 1, {
    move: (time) => (players[0].y = 100 + 500 * time),
    each: (now) => expect(cameraOf(now)[1]).toBeCloseTo(300),
  });
  play(split, 2, {
    move: (time) => (players[0].y = 600 + 500 * time),
    each: (now) => expect(faultIn(now, players)).toBeUndefined(),
  });
});

test.each([1, -1])('one-way scrolling toward %i never goes back, until a teleport', (way) => {
  const { split, players } = start(
    [
      [0, 0],
      [100, 0],
    ],
    { follow: { oneWay: { x: way }, lookAhead: 0.3, smoothing: 0.1 } },
  );
  let farthest = -Infinity;
  play(split, 8, {
    move: (time) =>
      players.forEach((player, k) => (player.x = 100 * k + way * (100 * time + 200 * Math.sin(2 * time)))),
    each: (frame) =>
      expect(way * cameraOf(frame)[0]).toBeGreaterThan(
        (farthest = Math.max(farthest, way * cameraOf(frame)[0])) - 0.01,
      ),
  });
  expect(farthest).toBeGreaterThan(800);
  for (const player of players) split.teleport(Object.assign(player, { x: 0 }));
  expect(cameraOf(split.update(1 / 60))[0]).toBeCloseTo(0);
});

test('speed zoom goes out with speed, and back at rest', () => {
  const { split, players } = start([[0, 0]], { follow: { lookAhead: 0.5 }, speedZoomOut: 2 });
  const zoomAt = (speed) => play(split, 4, { move: () => (players[0].x += speed / 60) }).views[0].camera.zoom;
  expect([300, 1300, 4000, 0].map(zoomAt)).toEqual(about(expect, [1, (0.4 * 1080) / 650, 0.5, 1]));
});

describe('shiftOrigin', () => {
  const level = (x) => ({ x: x - 700, y: -900, width: 9000, height: 1800 });

  test.each([
    ['Voronoi', {}],
    ['a merging grid', { layout: 'auto', merge: true }],
    ['following', { follow: { smoothing: 0.3, lookAhead: 0.3, deadZone: 50, oneWay: { x: 1 } } }],
    ['headings', { rotationOf: ({ turn }) => turn, merge: true }],
    ['bounds', { bounds: true }],
  ])('changes nothing on screen, with %s', (_, options) => {
    const film = (shift) => {
      let origin = 0;
      const bounds = options.bounds && (() => level(origin));
      const { split, players } = start(
        [
          [0, 0],
          [200, 0],
          [2500, 300],
          [5000, 0],
        ],
        { ...options, bounds },
      );
      const places = [];
      play(split, 3, {
        move(time) {
          if (time === 0.9) split.removePlayer(players[3]);
          if (time === 0.95) split.shake({ at: { x: origin, y: 0 }, duration: 1 });
          if (time === 1) split.shiftOrigin({ x: (origin = shift), y: 0 });
          for (const [k, player] of players.entries())
            Object.assign(player, {
              x: origin + [0, 200, 2500, 5000][k] + 150 * k * time,
              turn: 5 * k * time,
            });
        },
        each: (frame) => places.push(frame.views.map((view) => view.worldToScreen({ x: origin, y: 0 }))),
      });
      return places;
    };
    expect(film(-8000)).toEqual(about(expect, film(0)));
  });

  test('works in 3D, and with no players', () => {
    const player = { x: 0, y: 0, z: 0 };
    const split = new SplitScreen3D({ ...SCREEN, players: [player], follow: { smoothing: 0.5 } });
    play(split, 1, { move: (time) => (player.z = -3 * time) });
    const before = standOf(split.frame, player);
    split.shiftOrigin({ x: 0, y: 0, z: 2 });
    player.z += 2;
    expect(standOf(split.update(0), player)).toEqual(about(expect, before));
    split.removePlayer(player);
    const { z } = settle(split).views[0].camera.position;
    split.shiftOrigin({ x: 0, y: 0, z: 2 });
    expect(split.update(0).views[0].camera.position.z).toBeCloseTo(z + 2);
  });

  test('refuses what is not a point', () => {
    const { split } = start([[0, 0]]);
    expect(() => split.shiftOrigin({ x: NaN, y: 0 })).toThrow(/by.x must be a finite number/);
    expect(() => split.shiftOrigin(5)).toThrow(/by must be an object/);
  });
});

test('physics at 60 Hz gives a steady picture at 144 Hz, once positions are interpolated', () => {
  const player = { x: 0, before: 0, drawn: { x: 0, y: 0 } };
  const split = new SplitScreen({
    ...SCREEN,
    players: [player],
    positionOf: ({ drawn }) => drawn,
    follow: { smoothing: 0.1, lookAhead: 0.3 },
  });
  let owed = 0;
  const move = () => {
    for (owed += 1 / 144; owed >= 1 / 60; owed -= 1 / 60)
      [player.before, player.x] = [player.x, player.x + 10];
    player.drawn.x = player.before + (player.x - player.before) * owed * 60;
  };
  let [before] = cameraOf(play(split, 4, { move, hertz: 144 }));
  const each = (frame) => expect(-before + ([before] = cameraOf(frame))[0]).toBeCloseTo(600 / 144);
  play(split, 1, { move, each, hertz: 144 });
});

test.each([
  ['bounds that leave a player outside', { bounds: { x: 300, y: -2000, width: 9000, height: 4000 } }],
  ['a larger radius', { radius: 200 }],
])('%s make no picture jump', (_, changes) => {
  const { split } = start([[0, 0]], { follow: { offset: { x: 1300 } } });
  split.configure(changes);
  expect(largestStep(split, 2)).toBeLessThan(35);
});

test('one who falls out of a room and respawns in another is in view at once', () => {
  const bounds = ({ x }) => ({ x: 1920 * Math.floor(x / 1920), y: 0, width: 1920, height: 1080 });
  const { split, players } = start([[5000, 3000]], { bounds });
  Object.assign(players[0], { x: 500, y: 500 });
  expect(faultIn(split.update(1 / 60), players)).toBeUndefined();
});
