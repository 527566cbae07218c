const refusedCalls = [
  (split) => split.update(NaN),
  (split) => split.resize(-1, 100),
  (split) => split.addPlayer(split.players[0]),
  (split) => split.removePlayer({ x: 0, y: 0, z: 0 }),
  (split) => split.setWeight(split.players[0], -1),
  (split) => split.configure({ layout: 'grid', players: [], transitoin: 1 }),
  (split) => split.configure({ players: [], mergeDistance: 9, splitDistance: 1 }),
];

/** What goes wrong in games, as actions for `Chaos`. */
export const mishaps = {
  refusedCall(game, split) {
    const call = game.pick(refusedCalls);
    try {
      call(split);
    } catch (error) {
      if (error.message.startsWith('couchcam: ')) return;
      throw error;
    }
    throw new Error(`${call} was not refused`);
  },
  lostPosition(game) {
    const lost = game.pick([undefined, game.pick(game.cast)]);
    for (const member of game.cast) member.isLost = member === lost;
  },
  pileUp(game) {
    const leader = game.pick([undefined, game.cast[0]]);
    for (const member of game.cast) member.shadows = game.random() < 0.7 ? leader : undefined;
  },
  flingAway(game) {
    game.pick(game.cast).home = game.pick([0, 1]) ? { x: 1e9, y: -1e9 } : { x: 0, y: 0 };
  },
  minimise(game, split) {
    const { width, height } = split;
    split.resize(0, game.pick([0, height]));
    split.update(game.pick([0, 1 / 60, 60]));
    split.resize(width, height);
  },
  longPause: (_game, split) => split.update(60),
  meddlingListener(game, split) {
    const stop = split.on(game.pick(['merge', 'split']), ({ players }) => {
      stop();
      split.configure({ main: split.players.includes(players[0]) ? players[0] : undefined });
      split.shake({ strength: 0 });
    });
  },
};
