import { HalfPlane } from '../geometry/convex.js';
import { clear, Pool } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Target } from '../targets/target.js';
import type { Group, Plan } from './plan.js';

const pool = new Pool(() => new HalfPlane());

/**
 * The lines that a member of a group must stay behind in the settled layout, valid until the next call. The first four
 * are the viewport's left, right, top and bottom.
 */
export function viewEdges(
  member: ReadOnly<Target>,
  group: ReadOnly<Group>,
  { players, lines }: ReadOnly<Plan>,
): readonly ReadOnly<HalfPlane>[] {
  const { x, y, width, height } = group.viewport;
  const edges = pool.items;
  while (edges.length < 4) pool.next();
  edges[0].x = edges[2].y = -1;
  edges[1].x = edges[3].y = 1;
  edges[0].offset = -x;
  edges[1].offset = x + width;
  edges[2].offset = -y;
  edges[3].offset = y + height;
  // It is called often, and mostly for as many edges as the last time.
  let count = 4;
  if (group.isCells)
    for (const player of players)
      if (player.group !== group) lines.read(member, player.target, edges[count++] ?? pool.next());
  clear(edges, count);
  return edges;
}
