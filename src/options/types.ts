import type { LineStyle } from '../views/types.js';
import type { DividerStyle, FlatCameraOptions } from './camera-types.js';
import type { Point, Rect } from '../geometry/types.js';

export type LayoutName =
  'voronoi' | 'angled' | 'vertical' | 'horizontal' | 'grid' | 'auto' | 'picture-in-picture';

export type Corner = 'top-left' | 'top-right' | 'bottom-left' | 'bottom-right';

export interface InsetStyle {
  /**
   * Insets that share a corner line up along the top or bottom edge, in order.
   * @default 'top-right'
   */
  corner?: Corner;
  /**
   * Its height, as a part of the screen's. It shrinks when the insets would not fit.
   * @default such that it is at most a quarter of the screen's height, and of its width
   */
  size?: number;
  /**
   * Its width over its height.
   * @default the screen's
   */
  aspect?: number;
  /**
   * Screen units between it and the screen's edge, or the next inset. Under 0, insets overlap, later over earlier.
   * @default 16
   */
  margin?: number;
  /** @default the style of `divider` */
  border?: Partial<LineStyle>;
  /**
   * The radius of its corners, in screen units.
   * @default 0
   */
  cornerRadius?: number;
  /** @default 1 */
  opacity?: number;
  /**
   * The size of its picture, relative to the other views'.
   * @default 1 in 2D; in 3D, such that it shows the whole field of view
   */
  scale?: number;
  /**
   * Whether it moves to another corner, or failing that along an edge or to the middle of the screen, rather than
   * cover a player.
   * @default true
   */
  avoidPlayers?: boolean;
}

/** One player's place in a rectangular layout, which waits for its rectangle. */
export interface Slot<Player> extends Rect {
  /** Its one player. Players who merge keep their slots, and share the union of them. */
  readonly players: readonly Player[];
  /** Their weight, where the mean of all is 1. */
  readonly weight: number;
  /** Where they are, in screen units and along the screen's axes. Only differences mean anything. */
  readonly position: Readonly<Point>;
  /** Set this in place of the rectangle to put the view over the others, in the style of the `inset` option. */
  inset: boolean;
}

export interface LayoutScreen {
  readonly width: number;
  readonly height: number;
  /** A layout may set this rectangle to keep it for the game, which gets it as `frame.spare`. */
  readonly spare: Rect;
}

/**
 * Sets the `x`, `y`, `width` and `height` of each slot, so that together they tile the screen. It runs on every
 * update, and more than once where slots are swapped by position.
 */
export type CustomLayout<Player> = (slots: readonly Slot<Player>[], screen: LayoutScreen) => void;

/** The options of both 2D and 3D split screens. */
export interface CommonOptions<Player> {
  /** The screen's width, in screen units: CSS pixels, or the engine's game units. */
  width: number;
  /** The screen's height, in the same units. */
  height: number;
  /**
   * Up to 32 of the game's own objects. Their order sets the slots in rectangular layouts.
   * @default []
   */
  players?: readonly Player[];
  /**
   * `'angled'` is `'voronoi'` by its two-player name. `'auto'` is a grid that, with two views, puts them side by
   * side or one above the other, as the players are.
   * @default 'voronoi', or 'grid' if players have headings or cameras of their own
   */
  layout?: LayoutName | CustomLayout<Player>;
  /**
   * For Voronoi: 1 gives fair areas; 0 gives the plain diagram, where a pixel belongs to the nearest player.
   * @default 1
   */
  balance?: number;
  /**
   * Whether players who are close share a view.
   * @default true for Voronoi, or when distances are given
   */
  merge?: boolean;
  /**
   * Players merge when closer than this, in world units, if they then fit in one view.
   * @default 3/4 of `splitDistance`, or by what fits on screen
   */
  mergeDistance?: number;
  /**
   * Players split when farther apart than this, in world units, or when they no longer fit in one view.
   * @default 4/3 of `mergeDistance`, or by what fits on screen
   */
  splitDistance?: number;
  /**
   * Seconds for a join or a change of layout. It also sets the speed of merges, splits and other slides. 0 cuts.
   * @default 0.5
   */
  transition?: number;
  /**
   * How the lines between views look. Widths are in screen units.
   * @default a width of 4, in black with a white core
   */
  divider?: DividerStyle<Player>;
  /**
   * How a grid shows three views: with equal areas, with the first one large, or as quarters with one to spare.
   * @default 'equal'
   */
  gridOfThree?: 'equal' | 'large-first' | 'spare';
  /**
   * Whether rectangles go to players by their order, or by where they are in the world.
   * @default 'order', but 'position' for the `'auto'` layout
   */
  slots?: 'order' | 'position';
  /**
   * In rectangular layouts, whether a player who leaves the party takes a rectangle that peels out of its view.
   * Without it, a divider slides in.
   * @default true
   */
  peel?: boolean;
  /**
   * Whose view fills the screen in picture-in-picture, and comes first in other rectangular layouts.
   * @default the first player
   */
  main?: Player | null;
  /** How insets look: those of picture-in-picture, and those in `insets` where they don't say otherwise. */
  inset?: InsetStyle;
  /** A player who takes the whole screen until this is `null` or `undefined` again. */
  spotlight?: Player | null;
  /**
   * Degrees a second by which a Voronoi divider may turn.
   * @default 120
   */
  maxTurnRate?: number;
  /**
   * For players who prefer less motion: pictures slide and dividers turn slowly, views cut rather than fly, and nothing
   * shakes.
   * @default false
   */
  reducedMotion?: boolean;
  /**
   * A move of more than this many screens in one update is a teleport. It grows for updates of over 1/15 s.
   * @default 1
   */
  teleportScreens?: number;
}

/** An inset that follows anything, over any layout. */
export interface Inset extends InsetStyle {
  /** Like a player, it is read on each update. */
  follow: object;
  /** Where that is, if not where a player like it would be. */
  positionOf?(this: void, follow: object): Readonly<Point>;
  /** @default the split screen's */
  zoom?: number;
  /** In place of `zoom`: the world units that the inset's height shows. */
  worldHeight?: number;
}

/** The options of a 2D split screen. */
export interface SplitScreenOptions<Player> extends CommonOptions<Player>, FlatCameraOptions<Player> {
  /**
   * Pixels for a world unit.
   * @default 1
   */
  zoom?: number;
  /** In place of `zoom`: the world units that the screen's height shows. */
  worldHeight?: number;
  /**
   * Whether the world's y axis points up the screen.
   * @default false
   */
  yUp?: boolean;
  /**
   * Degrees by which the shared camera is turned, from the world's x axis toward its y axis.
   * @default 0
   */
  rotation?: number;
  /** The rotation of a player's own camera, in degrees. With `merge`, those who look the same way share a view. */
  rotationOf?: (player: Player) => number | undefined;
  /**
   * For pixel art: cameras fall on whole pixels, and a followed player who is drawn at a rounded position holds
   * still. A number is the world units to which the game rounds, and `true` is 1.
   * @default false
   */
  pixelPerfect?: boolean | number;
  /** Where a player is, if not at its own `x` and `y`, or its `position`. */
  positionOf?: (player: Player) => Readonly<Point>;
  /** Up to 8, in drawing order. An inset keeps its view while its object, or what it follows, stays in the list. */
  insets?: readonly Inset[];
}

export type Positioned2D = Readonly<Point> | { readonly position: Readonly<Point> };
