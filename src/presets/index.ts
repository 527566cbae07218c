// Options for kinds of game, to spread into a split screen's own. They hold only seconds and ratios, so they suit any
// world units, in 2D and 3D.

/** Walking about, seen from above. A view zooms out a little before it splits. */
export const topDown = {
  follow: { smoothing: 0.12, lookAhead: 0.25 },
  maxZoomOut: 1.25,
  smallViewZoomOut: 0.25,
} as const;

/** Running and jumping, seen from the side. A jump moves no camera, which levels when its player lands. */
export const platformer = {
  follow: { smoothing: { x: 0.12, y: 0.08 }, lookAhead: { x: 0.35 }, grounded: 'auto' },
  maxZoomOut: 1.5,
  smallViewZoomOut: 0.25,
} as const;

/** Rooms of about a screen each. Add `bounds`, as a function that gives each player's room. */
export const rooms = {
  layout: 'auto',
  merge: true,
  peel: false,
  follow: { smoothing: 0.1 },
  smallViewZoomOut: 1,
} as const;

/** Racing, seen from above. Views lead their cars and zoom out with speed, to show half a second of road. */
export const racing = {
  layout: 'grid',
  merge: false,
  follow: { lookAhead: 0.35, turnSmoothing: 0.3 },
  smallViewZoomOut: 0.5,
  speedZoomOut: 5,
} as const;

/** Racing in 3D, from behind each car. Add `rigOf`, to give each car's heading as its `yaw`. */
export const chase = {
  layout: 'grid',
  merge: true,
  peel: false,
  follow: { turnSmoothing: 0.2 },
} as const;

/**
 * A camera that each player turns with a stick. Add `rigOf`, and `rig.pullIn` for walls. Views don't merge, since a
 * shared camera would turn with a friend's stick.
 */
export const thirdPerson = {
  layout: 'grid',
  merge: false,
  follow: { smoothing: 0.08, turnSmoothing: 0.05 },
} as const;
