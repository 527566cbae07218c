import type { Point } from '../geometry/types.js';
import type { Frame } from '../views/types.js';
import type { AnyView } from './positions.js';

/** Finds, in any later frame, the view that a drag belongs to. */
export type Drag<Player, ViewType extends AnyView<Player>> = (
  frame: Frame<Player, ViewType>,
) => ViewType | undefined;

/**
 * Begins a drag in the view at a point of the screen, if there is one. Views come and go as they merge and split, so a
 * drag holds on to that view's players, from the nearest.
 */
export function startDrag<Player, ViewType extends AnyView<Player>>(
  frame: Frame<Player, ViewType>,
  screen: Readonly<Point>,
): Drag<Player, ViewType> | undefined {
  const under = frame.viewAt(screen);
  if (!under) return undefined;
  const distanceTo = (player: Player): number => {
    const position = frame.positionOf(player);
    if (!position) return Infinity;
    const { x, y } = under.worldToScreen(position);
    return Math.hypot(x - screen.x, y - screen.y);
  };
  const held = under.players.toSorted((a, b) => distanceTo(a) - distanceTo(b));
  const viewId = under.id;
  return (later) =>
    later.views.find(
      ({ id, players }) => id === viewId && (players.includes(held[0]) || players.length + held.length === 0),
    ) ?? held.map((player) => later.viewOf(player)).find(Boolean);
}
