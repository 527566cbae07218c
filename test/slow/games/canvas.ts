import { sees } from 'couchcam';
import { CanvasSplitScreen } from 'couchcam/canvas';
import { floorSize, party, playerSize, show, size } from './party';

const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), size));
const split = new CanvasSplitScreen(canvas.getContext('2d')!, {
  players: party,
  drawWorld(context, view) {
    for (const player of party) {
      if (!sees(view, player)) continue;
      context.fillStyle = player.color;
      context.fillRect(player.x - floorSize / 2, player.y - floorSize / 2, floorSize, floorSize);
      context.fillStyle = '#fff';
      context.fillRect(player.x - playerSize / 2, player.y - playerSize / 2, playerSize, playerSize);
    }
  },
});
requestAnimationFrame(function loop() {
  split.render();
  requestAnimationFrame(loop);
});
show(split);
