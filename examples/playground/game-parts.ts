import type { Point, Rect } from 'couchcam';
import type { Member } from '../shared/party.js';
import { filmstrip } from './filmstrip.js';

export const level: Rect = { x: -1000, y: -700, width: 2000, height: 1400 };
export const landmark: Point = { x: 220, y: 120 };
const mapCentre: Point = { x: 0, y: 0 };

export function roomOf({ x, y }: Point): Rect {
  const [width, height] = [960, 640];
  return {
    x: (Math.round(x / width) - 0.5) * width,
    y: (Math.round(y / height) - 0.5) * height,
    width,
    height,
  };
}

/** Cameras don't follow a player out of their bounds, so the game keeps them in. */
export function keepInside(member: Point, { x, y, width, height }: Rect): void {
  member.x = Math.max(x + 40, Math.min(x + width - 40, member.x));
  member.y = Math.max(y + 40, Math.min(y + height - 40, member.y));
}

const areTeammates = (a: Member, b: Member): boolean => Number(a.name) % 2 === Number(b.name) % 2;
const colorOf = ({ color }: Member): string => color;
/** People steer by the screen, so a camera that turned with them would spin. */
const headingOf = ({ bot, heading }: Member): number | undefined =>
  bot ? (heading * 180) / Math.PI + 90 : undefined;

/** The value of an option that is no plain number or name: a function or an object of the game's own. */
export interface GamePart {
  readonly value: unknown;
  /** How the copied code writes it, if not by its name; and for a 3D engine, if that differs. */
  readonly code?: string;
  readonly code3D?: string;
  /** What that code takes from the reader's game. */
  readonly uses?: string;
}

/** By the names that they have in menus. */
export const gameParts: Readonly<Record<string, GamePart>> = {
  filmstrip: { value: filmstrip },
  areTeammates: { value: areTeammates, uses: 'areTeammates(a, b): whether two players may share a view' },
  colorOf: { value: colorOf, uses: "colorOf(player): a player's CSS colour" },
  headingOf: {
    value: headingOf,
    code3D: '(player) => ({ yaw: headingOf(player) })',
    uses: 'headingOf(player): the way that a player faces, in degrees',
  },
  level: { value: level, uses: 'level: the bounds of the level' },
  roomOf: { value: roomOf, uses: 'roomOf(player): the bounds of the room that a player is in' },
  landmark: { value: [landmark], code: '[landmark]', uses: 'landmark: a thing to keep in frame' },
  minimap: {
    value: [{ follow: mapCentre, zoom: 0.06 }],
    code: '[{ follow: mapCentre, zoom: 0.06 }]',
    code3D: '[{ follow: mapCentre, rig: { distance: 0, height: 100 } }]',
    uses: 'mapCentre: the point that the minimap looks at',
  },
};
