// Arrows at the edge of each view point to the players who are out of it, and shrink with distance.
import { Indicators } from 'couchcam';
import { context, game, players } from '../game.js';

const indicators = new Indicators({ margin: 26 });
const arrowhead = new Path2D('M16 0-10 12-4 0-10-12z');

game.afterRender = (frame) => {
  for (const player of players) {
    for (const other of players) {
      const arrow = indicators.aim(frame, player, other);
      if (!arrow?.offScreen) continue;
      const size = Math.max(0.7, 1.4 - arrow.distance / 3000);
      context.save();
      context.translate(arrow.x, arrow.y);
      context.rotate(arrow.angle);
      context.scale(size, size);
      context.fillStyle = other.color;
      context.fill(arrowhead);
      context.stroke(arrowhead);
      context.restore();
    }
  }
};
