import { HalfPlane } from '../geometry/convex.js';
import { clear, Pool } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Target } from '../targets/target.js';
import type { Group, Plan } from './plan.js';

const edges = new Pool(() => new HalfPlane());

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
  clear(edges.items, 4);
  while (edges.items.length < 4) edges.next();
  const planes = edges.items;
  planes[0].x = planes[2].y = -1;
  planes[1].x = planes[3].y = 1;
  planes[0].offset = -x;
  planes[1].offset = x + width;
  planes[2].offset = -y;
  planes[3].offset = y + height;
  if (group.isCells)
    for (const player of players) if (player.group !== group) lines.read(member, player.target, edges.next());
  return planes;
}
