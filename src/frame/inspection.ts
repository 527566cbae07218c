import type { Point, Polygon } from '../geometry/types.js';
import { marginFraction } from '../layout/fit.js';
import type { Stage } from '../stage.js';

/** The workings of a layout, in screen units. */
export interface Inspection<Player> {
  players: {
    player: Player;
    /** The player's own part of the settled layout. Where a view is one rectangle, its first player has it all. */
    cell: Polygon;
    /** Where the layout wants them. */
    site: Point;
    /** Where they are drawn. */
    stand: Point;
    /** The same number for players who share a view, or are about to. */
    group: number;
    /** From their site to the nearest edge of their view. */
    slack: number;
  }[];
  /** A group splits when a member's slack falls under `keep`, and forms when all would have over `enter`. */
  keep: number;
  enter: number;
}

export function inspect<Player>(stage: Stage): Inspection<Player> {
  const count = Math.max(2, stage.players.length);
  return {
    players: stage.players.map(({ subject, site, goal, stand, group, slack }) => ({
      player: subject as Player,
      cell: site.cell.toPolygon(),
      site: { x: goal.x, y: goal.y },
      stand: { x: stand.x, y: stand.y },
      group: stage.groups.findIndex((other) => other === group),
      slack,
    })),
    keep: marginFraction(count, true, stage) * stage.shortSide,
    enter: marginFraction(count, false, stage) * stage.shortSide,
  };
}
