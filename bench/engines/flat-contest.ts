import { type Frame, type Point, SplitScreen, type View } from 'couchcam';
import { type Contest, type Engine, height, stepSeconds, width } from './engine.js';
import { describe, placePlayers, scatter, spriteCounts } from './flat-world.js';

/** An engine with its scene, and a split screen on it. */
interface Entrant extends Pick<Contest, 'split' | 'dispose'> {
  gl: WebGLRenderingContext | WebGL2RenderingContext;
  couchcam(): void;
  /** These draw our layout with the engine alone. */
  fullFrame(frame: Frame<Point>): void;
  oneCamera(view: View<Point>, frame: Frame<Point>): void;
}

/** What the contests of the 2D scene graphs have in common. */
export function flatEngine(
  title: string,
  enter: (sprites: Point[], players: Point[]) => Promise<Entrant>,
): Engine {
  return {
    title,
    describe,
    dimensions: 2,
    async start(size, playerCount) {
      const players = Array.from({ length: playerCount }, () => ({ x: 0, y: 0 }));
      const entrant = await enter(scatter(spriteCounts[size]), players);
      const layout = new SplitScreen({ width, height, players });
      const follow = new SplitScreen({ width, height, players: [players[0]] });
      return {
        split: entrant.split,
        move: (turns, together) => placePlayers(players, turns, together),
        cases: {
          couchcam: entrant.couchcam,
          fullFrame: () => entrant.fullFrame(layout.update(stepSeconds)),
          oneCamera: () => entrant.oneCamera(follow.update(stepSeconds).views[0], follow.frame),
        },
        context: entrant.gl,
        dispose: entrant.dispose,
      };
    },
  };
}
