import type { Point } from 'couchcam';

/** Up, left, down and right for each seat, by position on the keyboard, whatever its language. */
const keysOfSeat = [
  ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
  ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
  ['KeyI', 'KeyJ', 'KeyK', 'KeyL'],
  ['KeyT', 'KeyF', 'KeyG', 'KeyH'],
];
/** Left and right, for a camera that a player turns. */
const lookKeysOfSeat = [
  ['KeyQ', 'KeyE'],
  ['Comma', 'Period'],
  ['KeyU', 'KeyO'],
  ['KeyR', 'KeyY'],
];
const usedKeys = [...keysOfSeat, ...lookKeysOfSeat].flat();
/** Up, left, down and right on the direction pad of a standard gamepad. */
const padButtons = [12, 14, 13, 15];
const stickDeadZone = 0.2;

const held = new Set<string>();

addEventListener('keydown', (event) => {
  const typing =
    event.target instanceof Element && event.target.matches('input[type=text], input[type=number]');
  // A key that is let go under Command sends no keyup, and would stay held.
  if (typing || event.metaKey || event.ctrlKey || !usedKeys.includes(event.code)) return;
  held.add(event.code);
  // Otherwise a menu that still has the focus would change as the player steers.
  event.preventDefault();
});
addEventListener('keyup', (event) => held.delete(event.code));
addEventListener('blur', () => held.clear());

/** Where a seat's keys or gamepad point: y is down, and the length is at most 1. Gamepad n has seat n. */
export function steering(seat: number): Point {
  return steeringOf(seat, gamepads()[seat]);
}

/** Where a seat's right stick points, or its two keys for turning the camera. */
export function looking(seat: number): Point {
  const [left, right] = lookKeysOfSeat[seat].map((key) => Number(held.has(key)));
  const [x = 0, y = 0] = (gamepads()[seat]?.axes.slice(2) ?? []).map((tilt) =>
    Math.abs(tilt) > stickDeadZone ? tilt : 0,
  );
  return { x: right - left || x, y };
}

export function gamepads(): (Gamepad | null)[] {
  // Browsers offer no gamepads to a page served over plain HTTP from another machine.
  return navigator.getGamepads?.() ?? [];
}

/** The same for any share of the keyboard, any gamepad, or both. */
export function steeringOf(share: number | undefined, pad?: Gamepad | null): Point {
  const keys = share === undefined ? undefined : keysOfSeat[share];
  const [up, left, down, right] = padButtons.map((button, direction) =>
    Number(held.has(keys?.[direction] ?? '') || pad?.buttons[button]?.pressed === true),
  );
  const [stickX = 0, stickY = 0] = pad?.axes ?? [];
  const tilt = Math.hypot(stickX, stickY);
  const gain = tilt > stickDeadZone ? (tilt - stickDeadZone) / (1 - stickDeadZone) / tilt : 0;
  const x = right - left + stickX * gain;
  const y = down - up + stickY * gain;
  const length = Math.max(1, Math.hypot(x, y));
  return { x: x / length, y: y / length };
}
