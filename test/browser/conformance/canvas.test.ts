import { CanvasSplitScreen } from 'couchcam/canvas';
import { testConformance } from './suite/index.js';

testConformance({
  dimensions: 2,
  create({ width, height, pixelRatio, tiles, background, options, onPass, onClick }) {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d', { willReadFrequently: true });
    let split;
    const resize = (width, height) => {
      Object.assign(canvas, {
        width: Math.round(width * pixelRatio),
        height: Math.round(height * pixelRatio),
      });
      canvas.style.cssText = `width: ${width}px; height: ${height}px`;
    };
    resize(width, height);
    const drawWorld = () => {
      onPass();
      for (const tile of tiles) {
        context.fillStyle = tile.color;
        context.fillRect(tile.x, tile.y, tile.width, tile.height);
      }
    };
    canvas.onpointerdown = ({ offsetX: x, offsetY: y }) => {
      const point = split.frame.viewAt({ x, y }).screenToWorld({ x, y });
      for (const tile of tiles) {
        const [across, down] = [point.x - tile.x, point.y - tile.y];
        if (across > 0 && across < tile.width && down > 0 && down < tile.height) onClick(tile, point);
      }
    };
    return {
      canvas,
      // A 2D context always smooths slanted edges, and not quite alike under a clip.
      toleranceWhenTurned: 32,
      resize,
      attach: () =>
        (split = new CanvasSplitScreen(context, { ...options, pixelRatio, background, drawWorld })),
      detach: () => split.dispose(),
      render: (seconds) => split.render(seconds),
      fullScreen(frame, { camera: { x, y, zoom, rotation } }) {
        context.save();
        context.fillStyle = background;
        context.fillRect(0, 0, canvas.width, canvas.height);
        context.translate(canvas.width / 2, canvas.height / 2);
        context.scale((zoom * canvas.width) / frame.width, (zoom * canvas.height) / frame.height);
        context.scale(1, options.yUp ? -1 : 1);
        context.rotate(-rotation);
        context.translate(-x, -y);
        drawWorld();
        context.restore();
      },
      state: () => [
        context.fillStyle,
        context.lineWidth,
        context.globalAlpha,
        String(context.getTransform()),
      ],
      resources: () => canvas.outerHTML,
      destroy: () => split?.dispose(),
    };
  },
});
