// The slowest updates of an eventful game. Words pick the numbers of players.
import { SplitScreen, SplitScreen3D } from 'couchcam';
import { rigs, seeded } from '../../test/core/support/paths.js';
import { median } from '../support/interleave.js';
import { cast, height, record, width } from './replay.js';

const FRAMES_BETWEEN_EVENTS = 120;
const FRAMES_IN_GAME = 10 * 60 * 60;
const GAMES = 5;
const otherLayouts = ['grid', 'vertical', 'picture-in-picture', 'auto'];

/** Each is undone by the next, so that most of the game has the default layout and everybody in it. */
const events = {
  'a cold start': (game) => game.start(),
  'a change of layout': ({ split, pick }) => split.configure({ layout: pick(otherLayouts) }),
  'a change back': ({ split }) => split.configure({ layout: 'voronoi' }),
  'a leave': (game) => game.split.removePlayer((game.absent = game.pick(game.players))),
  'a join': ({ split, absent }) => split.addPlayer(absent),
  'a teleport': ({ split, pick, players }) => split.teleport(pick(players)),
  'a resize': ({ split }) => split.resize(height, width),
  'a resize back': ({ split }) => split.resize(width, height),
};
const names = Object.keys(events);

/** Microseconds for each update of ten minutes' play. It is the same game each time. */
function play(recording, Split, options) {
  const { players, move } = cast(recording);
  const random = seeded(players.length);
  const game = {
    players,
    pick: (choices) => choices[Math.floor(random() * choices.length)],
    start: () => (game.split = new Split({ width, height, players, ...options })),
  };
  const times = new Float64Array(FRAMES_IN_GAME);
  for (let frame = 0; frame < times.length; frame++) {
    move();
    if (frame % FRAMES_BETWEEN_EVENTS === 0)
      events[names[(frame / FRAMES_BETWEEN_EVENTS) % names.length]](game);
    const start = performance.now();
    game.split.update(1 / 60);
    times[frame] = 1000 * (performance.now() - start);
  }
  return times;
}

function summarize(times) {
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const slow = times.toSorted()[Math.floor(0.999 * times.length)];
  return { mean, slow, ratio: slow / mean };
}

/** The event whose own update is usually the slowest. */
function worstEvent(times) {
  const costs = names.map((name, index) => {
    const isOurs = (_, frame) =>
      frame % (FRAMES_BETWEEN_EVENTS * names.length) === FRAMES_BETWEEN_EVENTS * index;
    return { 'slowest event': name, 'its µs': median(times.filter(isOurs)) };
  });
  return costs.reduce((worst, each) => (each['its µs'] > worst['its µs'] ? each : worst));
}

function measure(name, recording, Split, options) {
  const games = Array.from({ length: 1 + GAMES }, () => play(recording, Split, options)).slice(1);
  const typical = (key) => median(games.map((times) => summarize(times)[key]));
  return {
    name,
    'mean µs': typical('mean'),
    '99.9% µs': typical('slow'),
    value: typical('ratio'),
    ...worstEvent(games.at(-1)),
    ...(recording[0].length === 8 && { ceiling: 10 }),
  };
}

export default function run(words) {
  const { rig, place } = rigs['low chase'];
  const counts = words.length > 0 ? words.map(Number) : [2, 4, 8, 16, 32];
  // Its first updates run in the interpreter, before anything is compiled.
  const first = play(record(8), SplitScreen);
  const rows = counts.map((count) => measure(`${count} players`, record(count), SplitScreen));
  if (counts.includes(8)) rows.push(measure('8 players in 3D', record(8, place), SplitScreen3D, { rig }));
  const { mean, slow, ratio } = summarize(first);
  rows.push({
    name: '8, first in the process',
    'mean µs': mean,
    '99.9% µs': slow,
    value: ratio,
    'slowest event': 'the first update',
    'its µs': first[0],
  });
  return [{ title: 'The 99.9th percentile of an update, over the mean', rows }];
}
