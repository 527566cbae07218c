import { sees, type View } from 'couchcam';
import { halfSize, type Hero } from './hero.js';
import { bounds, checkpoints, cliffs, door, lever, star, waterLevel } from './level.js';

export function drawWorld(
  context: CanvasRenderingContext2D,
  view: View<Hero>,
  heroes: readonly Hero[],
): void {
  const box = (color: string, x: number, y: number, width: number, height: number, radius = 0) => {
    context.fillStyle = color;
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
  };

  /** A row of things, 1 in each `spacing`, on a layer that scrolls at `factor` times the world's rate. */
  const layer = (factor: number, spacing: number, draw: (x: number, y: number, variety: number) => void) => {
    const offset = view.parallax(factor);
    const { x, width } = view.worldBounds;
    for (let n = Math.floor((x - offset.x) / spacing) - 2; n * spacing + offset.x < x + width; n++)
      draw(n * spacing + offset.x, offset.y, Math.sin(n * 2.4));
  };
  layer(0.4, 380, (x, y, variety) => {
    box('#f2fbff', x, y - 250 + 70 * variety, 150, 34, 17);
    box('#f2fbff', x + 30, y - 276 + 70 * variety, 70, 50, 25);
  });
  layer(0.55, 250, (x, y, variety) => box('#a5d8dc', x, y - 130 + 50 * variety, 330, 1200, 165));
  layer(0.75, 190, (x, y, variety) => box('#82c7b4', x, y - 50 - 45 * variety, 220, 1200, 110));

  for (const flag of checkpoints) {
    const isReached = heroes.some((hero) => hero.checkpoint.x >= flag.x);
    box('#fffaf0', flag.x - 2, flag.y - 90, 4, 90);
    box(isReached ? '#ff5d8f' : '#8a99a8', flag.x + 2, flag.y - (isReached ? 88 : 40), 36, 24, 4);
  }

  const knob = lever.isPulled ? 16 : -16;
  box('#55607a', lever.x - 26, lever.y - 12, 52, 16, 6);
  box('#55607a', lever.x + knob - 3, lever.y - 40, 6, 30);
  box(lever.isPulled ? '#3ddc84' : '#e5383b', lever.x + knob - 10, lever.y - 54, 20, 20, 10);

  box('#e5383b', door.x, door.y - door.open * (door.height - 14), door.width, door.height, 6);
  box('#55607a', door.x - 26, bounds.y, door.width + 52, door.y - bounds.y, 8);
  box(door.open === 1 ? '#3ddc84' : '#e5383b', door.x + 8, door.y - 34, 20, 20, 10);

  context.fillStyle = '#ffb703';
  context.beginPath();
  for (let n = 0; n < 10; n++) {
    const [reach, angle] = [n % 2 ? 15 : 32, (n * Math.PI) / 5];
    context.lineTo(star.x + reach * Math.sin(angle), star.y - reach * Math.cos(angle));
  }
  context.fill();

  for (const { drawn, seat, facing, velocity, isDead } of heroes) {
    if (isDead) continue;
    const stretch = Math.abs(velocity.y) / 250;
    const [width, height] = [halfSize - stretch, halfSize + stretch];
    box(seat.color, drawn.x - width, drawn.y - height, 2 * width, 2 * height, 9);
    for (const eye of [-8, 3]) box('#1c2230', drawn.x + eye + 5 * facing, drawn.y - 8, 5, 10, 3);
  }

  box('#2f8fd8', view.worldBounds.x, waterLevel, view.worldBounds.width, 400);
  for (const cliff of cliffs) {
    const { x, y, width, height } = cliff;
    if (!sees(view, cliff, 4)) continue;
    box('#8d5f43', x - 0.5, y + 8, width + 1, height);
    for (let n = 0; n < width / 60 - 1; n++)
      box('#7a5039', x + 20 + 60 * n, y + 75 + 40 * Math.sin(x + n * 2.4), 30, 14, 7);
    box('#5cb85c', x - 4, y, width + 8, 20, 8);
  }
}
