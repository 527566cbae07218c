import { voronoiCells } from '../geometry/bisector.js';
import type { Point, Polygon } from '../geometry/types.js';
import { marginFractions } from '../layout/fit.js';
import type { Group } from '../layout/group.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';

/** The workings of a layout, in screen units. */
export interface Inspection<Player> {
  players: {
    player: Player;
    /** The player's own part of the settled layout. In a shared rectangle, it is what is nearest to them. */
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
  const { toStay, toMerge } = marginFractions(Math.max(2, stage.players.length), stage);
  const cellIn = (group: Group, seat: Seat): Polygon => {
    const members = group.members.toArray();
    return voronoiCells(
      members.map(({ goal }) => goal),
      group.rect,
    )[members.indexOf(seat)];
  };
  return {
    players: stage.players.map((seat) => ({
      player: seat.subject as Player,
      cell: seat.group && !seat.group.isCells ? cellIn(seat.group, seat) : seat.site.cell.toPolygon(),
      site: { x: seat.goal.x, y: seat.goal.y },
      stand: { x: seat.stand.x, y: seat.stand.y },
      group: stage.groups.findIndex((other) => other === seat.group),
      slack: seat.slack,
    })),
    keep: toStay * stage.shortSide,
    enter: toMerge * stage.shortSide,
  };
}
