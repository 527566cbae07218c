import { type Frame, type Point, SplitScreen, type View } from 'couchcam';
import { type Contest, type Engine, height, stepSeconds, width } from './engine.js';
import { describe, placePlayers, scatter, spriteCounts } from './flat-world.js';

/** An engine with its scene, and a split screen on it. */
interface Entrant extends Pick<Contest, 'split' | 'features' | 'dispose'> {
  gl: WebGLRenderingContext | WebGL2RenderingContext;
  couchcam(): void;
  plainLoop(): void;
  tunedLoop(): void;
  /** These draw our layout with the engine alone. */
  fullFrame(frame: Frame<Point>): void;
  oneCamera(view: View<Point>, frame: Frame<Point>): void;
}

/** Places for labels, along the players' paths, so that each view shows a few. */
export const labelPlaces = Array.from({ length: 60 }, (_, index) => {
  const place = { x: 0, y: 0 };
  placePlayers([place], index / 60);
  return place;
});

export const createLabel = (): HTMLElement =>
  Object.assign(document.createElement('div'), { textContent: 'Treasure' });

/** What the contests of the 2D scene graphs have in common. */
export function flatEngine(
  title: string,
  enter: (sprites: Point[], players: Point[], antialias: boolean) => Promise<Entrant>,
): Engine {
  return {
    title,
    describe,
    dimensions: 2,
    async start(size, playerCount, antialias) {
      const players = Array.from({ length: playerCount }, () => ({ x: 0, y: 0 }));
      const entrant = await enter(scatter(spriteCounts[size]), players, antialias);
      const layout = new SplitScreen({ width, height, players });
      const follow = new SplitScreen({ width, height, players: [players[0]] });
      return {
        split: entrant.split,
        move: (turns, together) => placePlayers(players, turns, together),
        cases: {
          couchcam: entrant.couchcam,
          plainLoop: entrant.plainLoop,
          tunedLoop: entrant.tunedLoop,
          fullFrame: () => entrant.fullFrame(layout.update(stepSeconds)),
          oneCamera: () => entrant.oneCamera(follow.update(stepSeconds).views[0], follow.frame),
        },
        context: entrant.gl,
        features: entrant.features,
        dispose: entrant.dispose,
      };
    },
  };
}
