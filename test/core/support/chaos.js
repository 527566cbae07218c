import { SplitScreen, SplitScreen3D } from 'couchcam';
import { mishaps } from './mishaps.js';
import { rigs, seeded } from './paths.js';

/** The first view on the left, and the rest stacked beside it. */
export function sidebar(slots, { width, height }) {
  const split = slots.length > 1 ? 0.6 * width : width;
  for (const [index, slot] of slots.entries()) {
    const row = height / (slots.length - 1);
    const rest = { x: split, y: (index - 1) * row, width: width - split, height: row };
    Object.assign(slot, index === 0 ? { x: 0, y: 0, width: split, height } : rest);
  }
}

export const layouts = ['voronoi', 'vertical', 'horizontal', 'grid', 'auto', 'picture-in-picture', sidebar];
export const screens = [
  [1920, 1080],
  [3840, 1080],
  [720, 1280],
  [801, 601],
  [333.5, 250.25],
];

/**
 * A game that does anything at any time. What it does depends on the seed and the time alone, so the same game can
 * be played at several frame rates. `only` names the changes that it may make.
 */
export class Chaos {
  time = 0;
  /** The changes made in the last step. */
  changes = [];
  things = [];
  weightless = new Set();
  teleported = [];
  focuses = [];
  returning = new Map();
  /** The time until which views may be away from their players. */
  directed = 0;
  #nextChange = 0.1;

  constructor(seed, { most = 6, is3D = false, speed = 500, only, options } = {}) {
    const random = (this.random = seeded(seed));
    const rig = is3D ? this.pick(Object.values(rigs)) : undefined;
    this.place = rig?.place ?? ((point) => point);
    this.cast = Array.from({ length: most }, () => {
      const home = { x: 2400 * (random() - 0.5), y: 1600 * (random() - 0.5) };
      return { player: {}, home, rate: (speed / 900) * (random() - 0.5) * 2, phase: 7 * random() };
    });
    this.#move();
    this.only = only ?? Object.keys(actions);
    const players = this.cast.slice(0, 1 + Math.floor(random() * most)).map(({ player }) => player);
    const all = { width: 1920, height: 1080, players, layout: this.pick(layouts), ...options };
    this.split = rig ? new SplitScreen3D({ rig: rig.rig, ...all }) : new SplitScreen(all);
    this.is3D = is3D;
    this.split.update(0);
  }

  /** The players who have a share of the screen. */
  get sharers() {
    const { players } = this.split;
    if (players.includes(this.star)) return [this.star];
    const weighty = players.filter((player) => !this.weightless.has(player));
    return weighty.length > 0 ? weighty : players;
  }

  /** Those of them who are in the level, while no focus is in force, and so have to be in view. */
  get inLevel() {
    if (this.time < this.directed) return [];
    return this.sharers.filter(
      (player) => this.isInLevel(player) && !(this.time < this.returning.get(player)),
    );
  }

  isInLevel(player) {
    const { bounds, split } = this;
    const box = typeof bounds === 'function' ? bounds(player) : bounds;
    const at = split.frame.positionOf(player);
    if (!box || !at) return true;
    const { min = box, max = { x: box.x + box.width, y: box.y + box.height } } = box;
    return ['x', 'y', 'z'].every((axis) => !(at[axis] < min[axis] || at[axis] > max[axis]));
  }

  pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  step(seconds) {
    this.changes = [];
    this.teleported = [];
    while (this.#nextChange <= this.time + 1e-9) {
      this.changes.push(this.pick(this.only));
      ({ ...actions, ...behaviours, ...jolts, ...mishaps })[this.changes.at(-1)](this, this.split);
      // Whole tenths of a second, which every frame rate in the tests lands on.
      this.#nextChange += this.pick([0, 0.1, 0.2, 0.3, 0.4, 0.7, 1.2]);
    }
    this.time += seconds;
    this.#move();
    return this.split.update(seconds);
  }

  #move() {
    for (const member of this.cast) {
      const { player } = member;
      const { home, rate, phase } = member.shadows ?? member;
      const angle = member.isLost ? NaN : rate * this.time + phase;
      Object.assign(
        player,
        this.place({ x: home.x + 800 * Math.cos(angle), y: home.y + 500 * Math.sin(angle) }),
      );
    }
  }
}

const option = (name, choices) => (game, split) => split.configure({ [name]: game.pick(choices) });

const LEVEL = { x: -2100, y: -1400, width: 4200, height: 2800 };
const ROOMS = [LEVEL, { ...LEVEL, width: 4300 }];
/** In 3D, a world unit is a hundred of a path's pixels. */
const unit = (game) => (game.is3D ? 0.01 : 1);

/** Changes of camera behaviour that keep motion smooth. */
export const behaviours = {
  follow(game, split) {
    const loose = {
      smoothing: 0.4,
      lookAhead: 0.3,
      deadZone: { x: 90 * unit(game) },
      offset: { y: 60 * unit(game) },
    };
    split.configure({ follow: game.pick([undefined, { smoothing: 1.5 }, loose]) });
  },
  radius: (game, split) => split.configure({ radius: game.pick([0, 40, 90]) * unit(game) }),
  zoomOut: option('maxZoomOut', [1, 1.6, 3]),
  smallViews: option('smallViewZoomOut', [0, 0.5, 1]),
  ownZoom(game, split) {
    const [player, zoom] = [game.pick(split.players), game.pick([0.6, 1, 2])];
    if (player) split.setZoom(player, zoom);
  },
  teams(game, split) {
    const team = (player) => game.cast.findIndex((member) => member.player === player) % 2;
    split.configure({ canMerge: game.pick([undefined, (a, b) => team(a) === team(b)]) });
  },
  things: (game, split) =>
    split.configure({ keepInFrame: (game.things = game.pick([[], [game.cast.at(-1).player]])) }),
  bounds(game, split) {
    const rooms = (player) => ROOMS[player === game.cast[0].player ? 1 : 0];
    const box = { min: { x: -12, z: -8 }, max: { x: 12, z: 8 } };
    // A camera pans back to one who was outside the old bounds.
    for (const player of split.players)
      if (!game.isInLevel(player)) game.returning.set(player, game.time + 0.7);
    game.bounds = game.pick(game.is3D ? [undefined, box] : [undefined, LEVEL, LEVEL, rooms]);
    split.configure({ bounds: game.bounds });
  },
  rotation(game, split) {
    const own = (player) => (player === game.cast[0].player ? 40 * game.time : undefined);
    const [rotation, rotationOf] = [game.pick([0, 0, 25]), game.pick([undefined, own])];
    if (!game.is3D) split.configure({ rotation, rotationOf });
  },
  headings(game, split) {
    const order = (player) => game.cast.findIndex((member) => member.player === player);
    const heading = (player) => 25 * game.time + 20 * Math.sin(order(player) * (1 + game.time / 2));
    const rig = (player) => ({ yaw: heading(player), fov: 55 + 3 * (order(player) % 3) });
    const isOn = game.pick([true, true, false]);
    split.configure({ [game.is3D ? 'rigOf' : 'rotationOf']: isOn ? (game.is3D ? rig : heading) : undefined });
  },
  speedZoom: option('speedZoomOut', [1, 3]),
  scrolling(game, split) {
    const fields = [{ grounded: 'auto' }, { lock: { y: 0 } }, { oneWay: { x: 1 } }, { turnSmoothing: 0.3 }];
    split.configure({ follow: game.pick(fields) });
  },
};

/** And those that don't. */
export const jolts = {
  focus(game, split) {
    const [place, players] = [game.pick(game.cast).player, game.pick([undefined, split.players.slice(0, 1)])];
    const options = { players, zoom: game.pick([0.5, 1, 2]), transition: game.pick([0, 0.3, 1]) };
    game.focuses.push({ ...split.focus(place, options), players });
    game.directed = Infinity;
  },
  release(game) {
    for (const focus of game.focuses.splice(0, game.pick([1, 9]))) focus.release();
    if (game.focuses.length === 0) game.directed = Math.min(game.directed, game.time + 1.3);
  },
  shiftOrigin(game, split) {
    const by = { x: game.pick([-3000, 1e5]), y: 0 };
    if (game.bounds) return;
    for (const member of game.cast) member.home.x += by.x;
    const [from, to] = [{ x: 0, y: 0 }, by].map(game.place);
    split.shiftOrigin({ x: to.x - from.x, y: to.y - from.y, z: (to.z ?? 0) - (from.z ?? 0) });
  },
  walls(game, split) {
    const pullIn = game.pick([undefined, () => 0.4, ({ x }) => (Math.sin(x + 3 * game.time) > 0 ? 1 : 0.05)]);
    if (game.is3D) split.configure({ rig: { pullIn } });
  },
  shake: (game, split) => split.shake({ player: game.pick(split.players), strength: game.pick([10, 400]) }),
  pixels(game, split) {
    const pixelPerfect = game.pick([true, false]);
    if (!game.is3D) split.configure({ pixelPerfect });
  },
};

export const actions = {
  joinOrLeave(game, split) {
    const { player } = game.pick(game.cast);
    if (split.players.includes(player)) split.removePlayer(player);
    else split.addPlayer(player);
  },
  teleport(game, split) {
    const member = game.pick(game.cast);
    member.home = { x: 5000 * (game.random() - 0.5), y: 3000 * (game.random() - 0.5) };
    if (split.players.includes(member.player) || game.things.includes(member.player))
      split.teleport(member.player);
    game.teleported.push(member.player);
  },
  resize: (game, split) => split.resize(...game.pick(screens)),
  layout: option('layout', layouts),
  merge: option('merge', [true, false, undefined]),
  balance: option('balance', [0, 0.3, 1, 1]),
  distances: option('splitDistance', [undefined, undefined, 6, 700]),
  gridOfThree: option('gridOfThree', ['equal', 'large-first', 'spare']),
  slots: option('slots', ['order', 'position']),
  peel: option('peel', [true, false]),
  turnRate: option('maxTurnRate', [undefined, 90]),
  weight(game, split) {
    const [player, weight] = [game.pick(split.players), game.pick([0, 0.5, 1, 1, 3])];
    if (player) split.setWeight(player, weight);
    game.weightless[weight === 0 ? 'add' : 'delete'](player);
  },
  main: (game, split) => split.configure({ main: game.pick(split.players) }),
  spotlight: (game, split) =>
    split.configure({ spotlight: (game.star = game.pick([undefined, undefined, game.pick(split.players)])) }),
  insets(game, split) {
    const inset = { follow: game.cast[0].player, corner: 'bottom-left', cornerRadius: 20, opacity: 0.8 };
    split.configure({ insets: game.pick([[], [inset]]) });
  },
  lens(game, split) {
    const turned = { rig: { yaw: game.pick([0, 30, -40]), fov: game.pick([50, 60]) } };
    split.configure(game.is3D ? turned : { zoom: game.pick([0.7, 1, 1.4]) });
  },
};
