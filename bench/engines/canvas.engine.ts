import { type Point, SplitScreen, type View } from 'couchcam';
import { CanvasSplitScreen } from 'couchcam/canvas';
import { makeScene } from './canvas-scene.js';
import { type Contest, type Engine, height, type SceneSize, stepSeconds, width } from './engine.js';
import { describe, placePlayers, spriteCounts } from './flat-world.js';

type Context = CanvasRenderingContext2D;

function makeContext(): Context {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

function mask(context: Context, view: View<Point>): void {
  context.beginPath();
  for (const polygon of view.polygons) {
    context.moveTo(polygon[0].x, polygon[0].y);
    for (const { x, y } of polygon) context.lineTo(x, y);
  }
  context.clip();
}

function start(size: SceneSize, count: number): Contest {
  const scene = makeScene(spriteCounts[size]);
  const [context, layer] = [makeContext(), makeContext()];
  const players = Array.from({ length: count }, () => ({ x: 0, y: 0 }));

  // A lone camera, put where a view's is, so that the baselines cull by the same test against their whole screen.
  const eye = { x: 0, y: 0 };
  const wholeScreen = new SplitScreen({ width, height, players: [eye] });
  const drawWholeScreen = (target: Context, view: View<Point>): void => {
    eye.x = view.camera.x;
    eye.y = view.camera.y;
    target.setTransform(view.transform);
    scene(target, wholeScreen.update(stepSeconds).views[0]);
    target.resetTransform();
  };

  /** Baselines use our layout and cull to the screen. They draw no dividers, and need no mask for one view. */
  const baseline = (followed: Point[], drawMasked: (view: View<Point>) => void) => {
    const layout = new SplitScreen({ width, height, players: followed });
    return () => {
      const { views } = layout.update(stepSeconds);
      context.clearRect(0, 0, width, height);
      if (views.length === 1) return drawWholeScreen(context, views[0]);
      for (const view of views) {
        context.save();
        mask(context, view);
        drawMasked(view);
        context.restore();
      }
    };
  };

  const split = new CanvasSplitScreen(context, {
    players,
    drawWorld: (_, view) => scene(context, view),
  });
  const drawUnderClip = (view: View<Point>): void => drawWholeScreen(context, view);
  const cases = {
    couchcam: () => split.render(stepSeconds),
    fullFrame: baseline(players, (view) => {
      layer.clearRect(0, 0, width, height);
      drawWholeScreen(layer, view);
      context.drawImage(layer.canvas, 0, 0);
    }),
    // Quicker than full-frame, but its seams leak.
    'a plain clip': baseline(players, drawUnderClip),
    oneCamera: baseline([players[0]], drawUnderClip),
  };
  return {
    split,
    move: (turns, together) => placePlayers(players, turns, together),
    cases,
    context,
    dispose: () => split.dispose(),
  };
}

export default {
  title: 'Canvas 2D',
  describe,
  dimensions: 2,
  ignoresAntialias: true,
  start,
} satisfies Engine;
