import { SplitScreen } from 'couchcam';
import { CanvasSplitScreen } from 'couchcam/canvas';

const players = [
  { color: '#f00', x: 0, y: 0 },
  { color: '#00f', x: 5000, y: 0 },
];

const split = new CanvasSplitScreen(document.querySelector('canvas')!.getContext('2d')!, {
  players,
  background: '#0f0',
  drawWorld(context) {
    for (const { color, x, y } of players) {
      context.fillStyle = color;
      context.fillRect(x - 20, y - 20, 40, 40);
    }
  },
});
const owner = split.render().viewAt({ x: 300, y: 100 })?.players[0];
document.title = `${owner?.color} ${split instanceof SplitScreen}`;
