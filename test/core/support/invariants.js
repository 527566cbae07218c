// What must hold of every frame, checked through the public API alone and with geometry of its own.

export const edgesOf = (polygon) => polygon.map((from, k) => [from, polygon[(k + 1) % polygon.length]]);
export const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const cross = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

export const polygonArea = (polygon) =>
  edgesOf(polygon).reduce((sum, [a, b]) => sum + cross(polygon[0], a, b), 0) / 2;
export const viewArea = (view) => view.polygons.reduce((sum, polygon) => sum + polygonArea(polygon), 0);

// It runs hundreds of times for each frame that is checked, so it allocates nothing.
function isWithin(polygon, point, slop) {
  for (let k = 0, from = polygon[polygon.length - 1]; k < polygon.length; from = polygon[k++])
    if (!(cross(from, polygon[k], point) >= -slop * distance(from, polygon[k]) - 1e-9)) return false;
  return true;
}

/** Whether a point is in a view, or within `slop` pixels of it. */
export const shows = (view, point, slop = 1e-5) =>
  view.polygons.some((polygon) => isWithin(polygon, point, slop));

export function distanceToSegment(point, from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const part = Math.max(0, Math.min(1, along));
  return distance(point, { x: from.x + part * dx, y: from.y + part * dy });
}

export const standOf = (frame, player) =>
  frame.viewOf(player)?.worldToScreen(Number.isNaN(player.x) ? frame.positionOf(player) : player);

function faultInView(view, { width, height }) {
  const { camera } = view;
  const numbers = camera.position
    ? [...Object.values(camera.position), camera.scale]
    : Object.values(view.transform);
  if (![...numbers, view.opacity].every(Number.isFinite)) return 'has a camera that is not finite';
  for (const polygon of view.polygons) {
    if (!polygon.every(({ x, y }) => x > -1e-6 && y > -1e-6 && x < width + 1e-6 && y < height + 1e-6)) {
      return 'has a corner off the screen';
    }
    if (!polygon.every((corner) => isWithin(polygon, corner, 0.01)))
      return 'has a polygon that is not convex';
  }
  return undefined;
}

/** The first thing that is wrong with a frame, if anything is. Each of `players` must be in their own view. */
export function faultIn(frame, players, slop = 1e-3) {
  const { width, height, views } = frame;
  for (const view of views) {
    const fault = faultInView(view, frame);
    if (fault) return `view ${view.id} ${fault}`;
  }
  if (new Set(views.map(({ id }) => id)).size < views.length) return 'two views have one id';
  const tiles = views.filter(({ overlay }) => !overlay);
  const covered = tiles.reduce((sum, view) => sum + viewArea(view), 0) / (width * height);
  if (!(Math.abs(covered - 1) < 1e-7)) return `the views cover ${covered} of the screen`;
  for (let k = 1; k <= 24; k++) {
    const probe = { x: ((k * 0.754877) % 1) * width, y: ((k * 0.56984) % 1) * height };
    if (!tiles.some((view) => shows(view, probe))) return `no view shows ${probe.x}, ${probe.y}`;
    if (tiles.filter((view) => shows(view, probe, -1e-4)).length > 1)
      return `two views show ${probe.x}, ${probe.y}`;
  }
  for (const { from, to, strength } of frame.dividers) {
    if (!Number.isFinite(distance(from, to)) || !(strength >= 0 && strength <= 1))
      return 'a divider is malformed';
  }
  const lost = players.findIndex(
    (player) => !frame.viewOf(player) || !shows(frame.viewOf(player), standOf(frame, player), slop),
  );
  return lost < 0 ? undefined : `player ${lost} is not in their view`;
}

/** Runs updates at 60 Hz until any transition of the default length is over. */
export function settle(split, seconds = 1.5) {
  for (let tick = 1; tick < seconds * 60; tick++) split.update(1 / 60);
  return split.update(1 / 60);
}

export const groupsIn = (frame, players) =>
  frame.views.map((view) => view.players.map((player) => players.indexOf(player)));

export const boxesIn = (frame) =>
  frame.views.map(({ box: { x, y, width, height } }) => [x, y, width, height]);
