export const ground = '#226644';
export const playerColors = ['red', 'blue', 'yellow'];

/** A bar of half-clear magenta that the dividers cross. Drawn twice, or under them, it would have another colour. */
export const hud = { x: 10, y: 14, width: 240, height: 16, color: '#ff00ff', opacity: 0.5 };

/** Squares with the ground between them, coloured so that no two places look alike. */
export const tiles = Array.from({ length: 18 * 18 }, (_, index) => {
  const channels = [67, 139, 211].map((step) => 48 + ((index * step) % 173));
  return {
    x: 64 * ((index % 18) - 9),
    y: 64 * (Math.floor(index / 18) - 9),
    width: 52,
    height: 52,
    color: `#${channels.map((channel) => channel.toString(16)).join('')}`,
  };
});

/** The size in a 3D world of one unit of the 2D level. */
export const scale3D = 1 / 16;

/** The same tiles as boxes of several heights, so that they hide each other. */
export const boxes = tiles.map(({ x, y, width, color }, index) => ({
  min: { x: x * scale3D, y: -3, z: y * scale3D },
  max: { x: (x + width) * scale3D, y: (((index * 67) % 173) % 3) - 2.5, z: (y + width) * scale3D },
  color,
}));
