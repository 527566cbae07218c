// Every value that was chosen by how it feels. None is in pixels or frames, so that a game plays the same at any
// resolution and frame rate. "Screens" are parts of the screen's short side, unless a comment says otherwise.

// Targets

/** Seconds. A longer update may hold a longer move without it being a teleport. */
export const LONG_UPDATE = 1 / 15;
/** Screens (width plus height) a second. Bounds that move more slowly are scrolling, and are followed exactly. */
export const SCROLLING_SPEED = 2;
/** Screens in a sixtieth of a second. A faster move is a leap, which a shared camera doesn't follow. */
export const LEAP = 0.1;
/** Under `speed` screens a second a player is at rest. Once all have been for `seconds`, any play closes in as long again. */
export const REST = { speed: 0.02, seconds: 0.45 };
/** Screens. A site, or a shared camera, ignores moves to and fro of this size. */
export const SMALL_MOVE = 0.03;
/**
 * An option that changes again within `gap` seconds is being animated, and is followed exactly. So is a `step` that
 * is too small to ease, in radians, natural logarithms or `LARGE_OFFSET`s.
 */
export const ANIMATION = { gap: 0.09, step: 0.05 };
/** Screens. */
export const LARGE_OFFSET = 0.2;
/**
 * With platform snapping, a jump of this `height`, as a part of the screen's, moves no camera. A player has landed
 * once they have risen or fallen by under `speed` heights a second for `landing` seconds.
 */
export const JUMP = { height: 0.3, speed: 0.02, landing: 0.1 };
/** Degrees within which headings are alike: for players to merge, and to stay together. */
export const ALIKE = { toMerge: 15, toStay: 35 };

// Layout: Voronoi sites

/** Degrees a second by which a divider may turn by default. */
export const TURN_RATE = 120;
/** A site also ignores moves within this part of the way to its nearest neighbour. */
export const BACKLASH = 0.07;
/** Seconds in which a site that the turn limit held back closes most of the way to its player. */
export const SITE_RECOVERY = 0.1;
/** Screens. Sites that pass through each other swing round at this distance. */
export const SITE_SPACING = 0.06;

// Layout: merging

/** Seconds for which players with headings of their own must have been fit to merge. */
export const PATIENCE = 1.5;
/** A player who has a share of the screen has at least this part of the largest one's. */
export const LEAST_WEIGHT = 0.01;
/** A gap inside a group counts for this part of its length, so that like gaps don't take turns to be cut. */
export const GROUP_GAP_DISCOUNT = 0.6;
/**
 * How much nearer than the point that it aims at a member may be, as a part of the camera's distance. There is `extra`
 * where the game states distances, and for chase cameras that have merged.
 */
export const DEPTH_RANGE = { together: 0.45, apart: 0.36, extra: 0.25 };
/** Where a cell is too thin for the usual margins, these parts of its own clearance do: to stay together, or to merge. */
export const THIN_CELL_MARGIN = { together: 0.72, apart: 0.88 };
/** Players in cells merge only once they are at most this many times as far apart as their anchors. */
export const MERGE_SPREAD = 0.95;
/** The least part of the usual margins that players need, however close they are. */
export const CLOSE_MARGIN = 0.4;
/** The part of the margin for staying together that dividers keep clear round a player. */
export const CELL_MARGIN = 0.8;
/** The part of a rectangle that its edges keep clear round a player. */
export const RECT_MARGIN = 0.04;

// Layout: rectangles and insets

/** Width over height. A view of this shape is the best that a grid can offer. */
export const IDEAL_ASPECT = 1.25;
/** How many times as far apart along one axis as the other two players must be for the `'auto'` split to turn. */
export const AUTO_HYSTERESIS = 1.3;
/** Screens by which two players must pass each other to swap slots. */
export const SWAP_HYSTERESIS = 0.12;
/** The part of the screen's width and height within which an inset fits, unless it has a size. */
export const INSET_SIZE = 0.25;
/** The part of the screen's area that the insets of picture-in-picture may cover. */
export const INSET_COVER = 0.25;
/** Screens. An inset leaves when a player comes this near, for a place from which they are this far. */
export const INSET_CLEARANCE = { leave: 0.04, arrive: 0.14 };
/** Seconds for which an inset's own place must be clear before it goes back. */
export const INSET_DWELL = 8;

// Behaviours

/**
 * A picture holds still until its players are a part of the way from their place to the `near` edge of their cells, or
 * a `far` one. They walk back over about `repayment` screens.
 */
export const HOLD = { near: 0.33, far: 0.5, repayment: 0.06 };
/** Within this `reach` of a wall, as a part of the screen, this `part` of a player's move counts for the layout. */
export const NEAR_WALL = { reach: 0.25, part: 0.2 };
/** Seconds in which a look-ahead swings most of the way round, and by which it trails that to hold steady. */
export const LOOK_AHEAD = { turning: 0.25, steadying: 0.1 };
/** The part of the way from a view's middle to its edge within which speed zoom keeps its players. */
export const SPEED_ZOOM_REACH = 0.8;
/** A view lets go of a thing at this many times the distance that it could frame, smoothed over this part of a transition. */
export const KEEP_IN_FRAME = { reach: 1.6, softness: 0.25 };
/** The part of a turned view that it keeps clear round a player, before it keeps to the bounds. */
export const TURNED_MARGIN = 0.1;
/**
 * Parts of an arm's length a second. It comes `in` to meet a camera that it merges with, and goes back `out` more and
 * more slowly, down to an `ending` part of that speed.
 */
export const ARM_SPEED = { in: 2, out: 2, ending: 0.1 };
/** A shortened arm starts at most this part of its length above its players. */
export const ARM_RISE = 0.25;
/**
 * A small chase view is magnified by its share to the power of `shrinking`. It stands its players below its middle,
 * by a part of the `horizon`'s height, but by no more than a part of their `room`.
 */
export const CHASE = { shrinking: 0.25, horizon: 0.4, room: 0.36 };
/** The part of the way from its middle to its edge within which a cropped own camera keeps its player. */
export const OWN_CAMERA_MARGIN = 0.8;

// Transitions

/**
 * A picture slides by at most `speed` screens in the time of a transition, and takes a `ramp` of that time to get up
 * to it. With more players than a `crowd`, it goes faster.
 */
export const SLIDE = { speed: 0.48, ramp: 0.3, crowd: 8 };
/** Cameras that have to turn as well take this many times as long to merge or split. */
export const TURNING_TIME = 2;
/** A 3D camera that moves while its lens shift holds the players still counts as sliding by this part of the move. */
export const PARALLAX = 0.5;
/** No member comes nearer to the camera than this part of the rig's length. */
export const NEAREST_DEPTH = 0.15;
/** How far paths may arc aside, as parts of their lengths, in order of preference. */
export const ARCS = [0, 0.3, -0.3];
/** No path arcs nearer to the screen's edge than this part of it. */
export const ARC_MARGIN = 0.12;
/** Players who keep this part of their distance on the way need no arc. */
export const ARC_CLEARANCE = 0.5;
/** A rectangle starts to peel at this part of its slot's size. */
export const PEEL_SIZE = 0.4;

// Dividers

/** A line keeps at least this part of the way between two players clear on each side, or their margins. */
export const DIVIDER_CLEARANCE = 0.4;
/** A change in which a line turns by `turn` radians is a shuffle: old lines and new each get `ends` of its time. */
export const SHUFFLE = { turn: 1, ends: 0.25 };
/** Screens by which two pictures are out of register when their divider reaches full strength. */
export const FULL_MISMATCH = 0.2;
/** Screen widths between two players at which their divider has its far width. */
export const FAR_SCREENS = 4;
