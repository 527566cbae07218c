import type { Context } from './context/context.js';
import { PowerSite, tracePowerCells } from './geometry/power-diagram.js';
import type { Point, Polygon } from './geometry/types.js';
import { marginFractions } from './layout/fit.js';
import type { Plan } from './layout/plan.js';
import type { ReadOnly } from './support/read-only.js';
import type { Cameras } from './transition/cameras.js';
import type { Member } from './transition/view-camera.js';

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

export function inspect<Player>(
  context: Context,
  plan: ReadOnly<Plan>,
  { players }: ReadOnly<Cameras>,
): Inspection<Player> {
  const { toStay, toMerge } = marginFractions(context, Math.max(2, players.length));
  return {
    players: players.map((member) => ({
      player: member.target.subject as Player,
      cell: cellOf(member),
      site: { x: member.framed.position.x, y: member.framed.position.y },
      stand: { x: member.position.x, y: member.position.y },
      group: plan.groups.findIndex((group) => group === member.placement.group),
      slack: member.placement.slack,
    })),
    keep: toStay * context.shortSide,
    enter: toMerge * context.shortSide,
  };
}

function cellOf({ framed, placement }: ReadOnly<Member>): Polygon {
  const { goal } = framed;
  if (!goal || goal.group.isCells) return placement.site.cell.toPolygon();
  const members = goal.members;
  const sites = members.map(({ position: { x, y } }) =>
    Object.assign(new PowerSite(), { x, y, offset: (x * x + y * y) / 2 }),
  );
  tracePowerCells(sites, goal.viewport);
  return sites[members.indexOf(framed)].cell.toPolygon();
}
