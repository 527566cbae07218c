import type { Point } from 'couchcam';
import { type Pad, readPads } from './gamepads.js';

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
const directions = ['up', 'left', 'down', 'right'] as const;

const held = new Set<string>();

addEventListener('keydown', (event) => {
  const typing =
    event.target instanceof Element && event.target.matches('input[type=text], input[type=number], textarea');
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
  return steeringOf(seat, readPads()[seat]);
}

/** Where a seat's right stick points, or its two keys for turning the camera. */
export function looking(seat: number): Point {
  const [left, right] = lookKeysOfSeat[seat].map((key) => Number(held.has(key)));
  const { x = 0, y = 0 } = readPads()[seat]?.rightStick ?? {};
  return { x: right - left || x, y };
}

/** As `steering`, for any share of the keyboard, any gamepad, or both. */
export function steeringOf(share: number | undefined, pad?: Pad): Point {
  const keys = share === undefined ? undefined : keysOfSeat[share];
  const [up, left, down, right] = directions.map((button, index) =>
    Number(held.has(keys?.[index] ?? '') || pad?.pressed.has(button) === true),
  );
  const x = right - left + (pad?.leftStick.x ?? 0);
  const y = down - up + (pad?.leftStick.y ?? 0);
  const length = Math.max(1, Math.hypot(x, y));
  return { x: x / length, y: y / length };
}
