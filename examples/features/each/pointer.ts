// Drag to paint on the world. A stroke stays with the view that it began in, and has that player's colour.
import { type Point, PointerRouter } from 'couchcam';
import { canvas, drawDisc, game, split } from '../game.js';

const router = new PointerRouter(split, canvas);
const paint: (Point & { color: string })[] = [];

for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
  canvas.addEventListener(type, (event) => {
    if (type === 'pointerdown') canvas.setPointerCapture(event.pointerId);
    const hit = router.route(event);
    if (hit?.dragging) paint.push({ ...hit.world, color: hit.view.players[0]?.color ?? 'white' });
    if (paint.length > 1000) paint.shift();
  });
}

game.drawThings = () => {
  for (const dab of paint) drawDisc(dab, 10, dab.color);
};
