import type { Frame, Point } from 'couchcam';

/** For `Party.step`: up on the controls is up the screen, however a player's camera is turned or flipped. */
export function steerOnScreen<Player>(split: {
  frame: Frame<Player>;
}): (way: Point, player: Player) => Point {
  return ({ x, y }, player) => {
    const view = split.frame.viewOf(player);
    if (!view) return { x, y };
    const { a, b, c, d } = view.transform;
    return { x: (a * x + b * y) / view.camera.zoom, y: (c * x + d * y) / view.camera.zoom };
  };
}
