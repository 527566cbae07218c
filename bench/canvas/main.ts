import { type Point, SplitScreen, type View } from 'couchcam';
import { CanvasSplitScreen } from 'couchcam/canvas';
import { finishDrawing, interleave } from '../support/interleave.js';
import { makeScene, placePlayers } from './scene.js';

type Context = CanvasRenderingContext2D;

const [width, height] = [960, 540];
const timing = { rounds: 15, framesPerRound: 4 };
const stepSeconds = 0.25;
const spritesInWorld = { small: 2000, large: 80_000 };
const goalAtFourPlayers = { target: 2, floor: 1.5 };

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

function measure(scene: ReturnType<typeof makeScene>, count: number) {
  const [context, layer] = [makeContext(), makeContext()];
  const players = Array.from({ length: count }, () => ({ x: 0, y: 0 }));
  const moving = (draw: () => void) => (frameNumber: number) => {
    placePlayers(players, frameNumber / ((timing.rounds + 1) * timing.framesPerRound));
    draw();
  };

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
    return moving(() => {
      const { views } = layout.update(stepSeconds);
      context.clearRect(0, 0, width, height);
      if (views.length === 1) return drawWholeScreen(context, views[0]);
      for (const view of views) {
        context.save();
        mask(context, view);
        drawMasked(view);
        context.restore();
      }
    });
  };

  const split = new CanvasSplitScreen(context, {
    players,
    drawWorld: (_, view) => scene(context, view),
  });
  const drawUnderClip = (view: View<Point>): void => drawWholeScreen(context, view);
  const cases = {
    couchcam: moving(() => split.render(stepSeconds)),
    fullFrame: baseline(players, (view) => {
      layer.clearRect(0, 0, width, height);
      drawWholeScreen(layer, view);
      context.drawImage(layer.canvas, 0, 0);
    }),
    clipOnly: baseline(players, drawUnderClip),
    oneCamera: baseline([players[0]], drawUnderClip),
  };
  return interleave(cases, { ...timing, finish: () => finishDrawing(context) });
}

export default async function () {
  console.log(
    'value: speed over full-frame, which draws the whole screen for each player and masks the results',
  );
  console.log('over clip: speed over drawing the whole screen under a plain clip, whose seams leak');
  const tables = [];
  for (const [size, spriteCount] of Object.entries(spritesInWorld)) {
    const scene = makeScene(spriteCount);
    const rows = [];
    for (const count of [1, 2, 4, 8]) {
      const times = await measure(scene, count);
      rows.push({
        name: count === 1 ? '1 player' : `${count} players`,
        ms: times.milliseconds('couchcam'),
        'cost in cameras': times.ratio('couchcam', 'oneCamera'),
        'over clip': times.ratio('clipOnly', 'couchcam'),
        value: times.ratio('fullFrame', 'couchcam'),
        ...(count === 4 && goalAtFourPlayers),
      });
    }
    tables.push({
      title: `Canvas 2D at ${width}x${height}, ${size} scene (${spriteCount} sprites in the world)`,
      rows,
    });
  }
  return tables;
}
