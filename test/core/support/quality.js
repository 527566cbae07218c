import { distance, distanceToSegment, standOf, viewArea } from './invariants.js';

const quantile = (values, part) =>
  Float64Array.from(values).toSorted()[Math.floor(part * (values.length - 1))];

/** Two changes in opposite directions this close together, in seconds, are a flicker. */
const FLICKER = 0.3;
const PROBES = 160;

/** What players would see, over many plays. `watch` takes each play's frames, and `figures` sums them up. */
export class Quality {
  steps = [];
  shares = [];
  rooms = [];
  hidden = 0;
  jump = 0;
  flickers = 0;
  minutes = 0;

  play(split, players, move, seconds) {
    const { width, height } = split;
    const probes = Array.from({ length: PROBES }, (_, k) => ({
      x: (((k + 1) * 0.754877) % 1) * width,
      y: (((k + 1) * 0.56984) % 1) * height,
    }));
    const pairs = new Map();
    let before;
    for (let tick = 0; tick < seconds * 60; tick++) {
      const moves = players.map((player) => ({ ...player }));
      move(tick / 60);
      const frame = split.update(1 / 60);
      const stands = players.map((player) => standOf(frame, player));
      this.hidden += players.filter((player, k) => frame.viewAt(stands[k]) !== frame.viewOf(player)).length;
      // Only in 2D does one number say how far the picture at a pixel has moved.
      const seen = frame.views[0].transform
        ? probes.map((probe) => frame.viewAt(probe).screenToWorld(probe))
        : [];
      if (before) {
        this.steps.push(...stands.map((stand, k) => distance(stand, before.stands[k])));
        const pace = Math.max(...moves.map((old, k) => distance(old, players[k])));
        const jumped = seen.filter((point, k) => distance(point, before.seen[k]) > 100 + pace);
        this.jump = Math.max(this.jump, jumped.length / PROBES);
      }
      before = { stands, seen };
      this.#countFlickers(frame, players, pairs, tick / 60);
      if (tick % 4 === 0) this.#sample(frame, players, stands);
    }
    this.minutes += seconds / 60;
  }

  #sample(frame, players, stands) {
    const { width, height, views, dividers } = frame;
    const shares = views.map(
      (view) => (viewArea(view) * players.length) / (view.players.length * width * height),
    );
    if (views.length > 1) this.shares.push(Math.min(...shares));
    for (const stand of stands) {
      const walls = dividers.map(({ from, to, strength }) =>
        strength > 0.25 ? distanceToSegment(stand, from, to) : Infinity,
      );
      this.rooms.push(Math.min(stand.x, stand.y, width - stand.x, height - stand.y, ...walls));
    }
  }

  /** A divider between two players that fades in and straight out again, or out and straight in. */
  #countFlickers(frame, players, pairs, time) {
    const strengths = new Map();
    const note = (a, b, strength) => strengths.set(Math.min(a, b) * 64 + Math.max(a, b), strength);
    for (const view of frame.views) {
      for (const a of view.players)
        for (const b of view.players) note(players.indexOf(a), players.indexOf(b), 0);
    }
    for (const { players: pair, strength } of frame.dividers)
      note(...pair.map((player) => players.indexOf(player)), strength);
    for (const [key, strength] of strengths) {
      const state = pairs.get(key) ?? { isShown: strength > 0.5, since: -Infinity };
      pairs.set(key, state);
      if (state.isShown ? strength > 0.25 : strength < 0.5) continue;
      if (time - state.since < FLICKER) this.flickers++;
      Object.assign(state, { isShown: !state.isShown, since: time });
    }
  }

  get figures() {
    return {
      hidden: this.hidden,
      step: quantile(this.steps, 1),
      step99: quantile(this.steps, 0.99),
      share: quantile(this.shares, 0.5) ?? 1,
      room: quantile(this.rooms, 0.02),
      jump: this.jump,
      flickers: this.flickers / this.minutes,
    };
  }
}
