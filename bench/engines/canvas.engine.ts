import { type Point, SplitScreen, type View } from 'couchcam';
import { CanvasSplitScreen } from 'couchcam/canvas';
import { makeScene } from './canvas-scene.js';
import {
  type Contest,
  type Engine,
  gridBoxes,
  height,
  type SceneSize,
  stepSeconds,
  width,
} from './engine.js';
import { describe, placePlayers, shownIn, spriteCounts } from './flat-world.js';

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

  const drawWholeScreen = (target: Context, view: View<Point>): void => {
    target.setTransform(view.transform);
    scene(target, shownIn({ x: 0, y: 0, width, height }, view.camera));
    target.resetTransform();
  };

  const boxes = gridBoxes(count);
  /** A clip and a translation for each player. A 2D context leaves an expert nothing to add to that and the culling. */
  const gridLoop = (): void => {
    context.clearRect(0, 0, width, height);
    for (const [index, box] of boxes.entries()) {
      const shown = shownIn(box, players[index]);
      context.save();
      context.beginPath();
      context.rect(box.x, box.y, box.width, box.height);
      context.clip();
      context.translate(box.x - shown.x, box.y - shown.y);
      scene(context, shown);
      context.restore();
    }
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
    drawWorld: (_, view) => scene(context, view.worldBounds, view.rectangular ? undefined : view),
  });
  const cases = {
    couchcam: () => split.render(stepSeconds),
    plainLoop: gridLoop,
    tunedLoop: gridLoop,
    fullFrame: baseline(players, (view) => {
      layer.clearRect(0, 0, width, height);
      drawWholeScreen(layer, view);
      context.drawImage(layer.canvas, 0, 0);
    }),
    oneCamera: baseline([players[0]], (view) => drawWholeScreen(context, view)),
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
