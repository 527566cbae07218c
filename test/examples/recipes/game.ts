import { SplitScreen, SplitScreen3D } from 'couchcam';
import { stepFramesByHand } from '../../../tools/step-frames.js';

// Engines read the time from both places, so the two must agree.
stepFramesByHand();
let now = 0;
performance.now = () => now;
window.step = (milliseconds) => {
  now += milliseconds;
  advance(milliseconds);
};

// The manual's code keeps its split screen to itself.
window.secondsUpdated = 0;
for (const { prototype } of [SplitScreen, SplitScreen3D]) {
  const { update } = prototype;
  prototype.update = function (seconds) {
    window.split = this;
    window.secondsUpdated += seconds;
    return update.call(this, seconds);
  };
}

/**
 * Each game builds the same level with the manual's code, or with the engine's one camera. It gives `players`, to be
 * moved, and the one with one camera gives `aim(camera)`.
 */
const games = import.meta.glob(['./games/*.ts', './games/*.tsx']);
window.start = async (file, isSplit) => (await games[`./games/${file}`]()).default(isSplit);
