// Every value that was chosen by how it feels. None is in pixels or frames, so that a game plays the same at any
// resolution and frame rate. "Screens" are parts of the screen's short side, unless a comment says otherwise.

// Targets

/** Seconds. A longer update may hold a longer move without it being a teleport. */
export const LONG_UPDATE = 1 / 15;
/** Screens (width plus height) a second. Bounds that move more slowly are scrolling, and are followed exactly. */
export const SCROLLING_SPEED = 2;
/** Radians, or natural logarithms, a second. An option that changes more slowly is followed exactly. */
export const ANIMATED_RATE = 3;

// Layout: Voronoi sites

/** Degrees a second by which a divider may turn by default, and with reduced motion. */
export const TURN_RATE = { usual: 240, reduced: 45 };
/** Seconds in which a site that the turn limit held back closes most of the way to its player. */
export const SITE_RECOVERY = 0.1;
/** Screens. Sites that may not merge come no closer, so that a small step is a small turn. */
export const SITE_SPACING = 0.06;

// Layout: merging

/** A player who has a share of the screen has at least this part of the largest one's. */
export const LEAST_WEIGHT = 0.01;
/** A gap inside a group counts for this part of its length, so that like gaps don't take turns to be cut. */
export const GROUP_GAP_DISCOUNT = 0.6;
/** After a split: the seconds for which merging takes more room, and the part more that it takes. */
export const MERGE_COOLDOWN = { seconds: 4, room: 0.3 };
/** How much nearer than the point that it aims at a member may be, as a part of the camera's distance. */
export const DEPTH_RANGE = { together: 0.45, apart: 0.36, stated: 0.25 };
/** Where a cell is too thin for the usual margins, these parts of its own clearance do: to stay together, or to merge. */
export const THIN_CELL_MARGIN = { together: 0.72, apart: 0.88 };
/** How much closer than their anchors members are when margins start to shrink, and the least part that is left. */
export const CLOSE_MARGIN = { from: 0.85, least: 0.4 };
/** The part of a rectangle that its edges keep clear round a player. */
export const RECT_MARGIN = 0.04;
/** Parts of the screen: how far from its centre two players may be to stay together, or to merge. */
export const PAIR_REACH = { together: 0.2575, longSide: 0.21, shortSide: 0.2415 };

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
/**
 * Screens. An inset leaves when a player comes this near, for a place from which they are this far. If it all but
 * covers one, any place that it need not leave will do.
 */
export const INSET_CLEARANCE = { leave: 0.06, return: 0.14, covering: 0.02 };

// Behaviours

/** A view drifts by at least this part of a calm step, and by all of one when it is this many screens behind. */
export const DRIFT = { least: 0.45, behind: 0.15 };
/** Seconds in which a look-ahead swings most of the way round, and by which it trails that to hold steady. */
export const LOOK_AHEAD = { turning: 0.25, steadying: 0.1 };
/** A view lets go of a thing at this many times the distance that it could frame, smoothed over this part of a transition. */
export const KEEP_IN_FRAME = { reach: 1.6, softness: 0.25 };
/** The part of a turned view that it keeps clear round a player, before it keeps to the bounds. */
export const TURNED_MARGIN = 0.1;
/** The part of a change of layout, at its end, in which a camera is brought back inside the bounds. */
export const CONFINE_WINDOW = 0.03;
/** Rig lengths a second at which a camera comes in from a wall, and goes back out. */
export const ARM_SPEED = { in: 8, out: 1.5 };
/** The part of the way from its middle to its edge within which a cropped own camera keeps its player. */
export const OWN_CAMERA_MARGIN = 0.8;

// Transitions

/** Screens (by area), in the time of one transition, that four players may be carried. */
export const CALM_SPEED = 0.47;
/** Screens by which a margin may grow in the time of a transition. */
export const MARGIN_GROWTH = 0.25;
/** No member comes nearer to the camera than this part of the rig's length. */
export const NEAREST_DEPTH = 0.15;
/**
 * Merging cameras are brought to within `gap` of the distance between their nearest players, less `contact` pixels,
 * `haste` times as quickly as those could meet.
 */
export const MERGE_HURRY = { gap: 0.7, contact: 110, haste: 2 };
/** A camera that is held back still makes this part of its progress. */
export const LEAST_PROGRESS = 0.3;
/** How far paths may arc aside, as parts of their lengths, in order of preference. */
export const ARCS = [0, 0.2, -0.2, 0.35, -0.35];
/** No path arcs nearer to the screen's edge than this part of it. */
export const ARC_MARGIN = 0.12;
/** Players who keep this part of their distance on the way need no arc, and an arc must gain this much. */
export const ARC_CLEARANCE = { enough: 0.5, gain: 0.05 };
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
