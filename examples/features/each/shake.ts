// The volcano shakes each view by how near it is. Click a view to shake only that one.
import { PointerRouter } from 'couchcam';
import { canvas, drawDisc, game, split, startAt } from '../game.js';

startAt(2.5);
const volcano = { x: 200, y: -20 };
let sinceEruption = 1.5;

game.step = (seconds) => {
  sinceEruption += seconds;
  if (sinceEruption < 2) return;
  sinceEruption = 0;
  split.shake({ at: volcano, radius: 1200, strength: 18, duration: 0.6 });
};
game.drawThings = () => drawDisc(volcano, 30 + 60 * Math.exp(-5 * sinceEruption), '#e8481c');

const router = new PointerRouter(split, canvas);
canvas.addEventListener('click', (event) => {
  const player = router.route(event)?.view.players[0];
  if (player) split.shake({ player });
});
