import { CanvasSplitScreen } from 'couchcam/canvas';

onmessage = ({ data: { canvas, players } }) => {
  const context = canvas.getContext('2d');
  new CanvasSplitScreen(context, { players, background: (player) => player.color, drawWorld() {} }).render();
  postMessage(context.getImageData(0, 0, canvas.width, canvas.height));
};
