import type { Point } from 'couchcam';

/** Where the standard mapping has them. */
const buttonIndexes = { a: 0, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
const deadZone = 0.2;

export type Button = keyof typeof buttonIndexes;

/** What a gamepad is doing now. A stick at rest gives exactly zero, and y is down. */
export interface Pad {
  readonly leftStick: Point;
  readonly rightStick: Point;
  readonly pressed: ReadonlySet<Button>;
}

/** Each pad keeps its place in the list for as long as it is plugged in. */
export function readPads(): (Pad | undefined)[] {
  try {
    // A page served over plain HTTP from another machine has no such function.
    return (navigator.getGamepads?.() ?? []).map((gamepad) => (gamepad ? read(gamepad) : undefined));
  } catch (error) {
    // A frame may be denied gamepads by the page round it. The keyboard still works there.
    if (error instanceof DOMException && error.name === 'SecurityError') return [];
    throw error;
  }
}

/**
 * A pad that the browser doesn't know has its controls in its maker's order. The first two axes are still a stick, and
 * the first button is still a button. But the next axis may be a trigger that rests at -1, so the rest is ignored.
 */
function read({ mapping, axes, buttons }: Gamepad): Pad {
  const isStandard = mapping === 'standard';
  const known = isStandard ? (Object.keys(buttonIndexes) as Button[]) : (['a'] as const);
  return {
    leftStick: stick(axes[0], axes[1]),
    rightStick: isStandard ? stick(axes[2], axes[3]) : stick(),
    pressed: new Set(known.filter((name) => buttons[buttonIndexes[name]]?.pressed)),
  };
}

function stick(x = 0, y = 0): Point {
  const tilt = Math.hypot(x, y);
  if (tilt <= deadZone) return { x: 0, y: 0 };
  const gain = (tilt - deadZone) / (1 - deadZone) / tilt;
  return { x: gain * x, y: gain * y };
}
