import { gamepads, steeringOf } from '../shared/input.js';
import type { Wish } from './rules/ducks.js';

/** What a share of the keyboard, or a gamepad, is doing now. */
export interface Control extends Wish {
  /** It also tells one control from another. */
  readonly label: string;
  readonly leave: boolean;
  readonly menu: boolean;
}

const shares = [
  { label: 'WASD', quack: 'KeyE', leave: 'Digit1' },
  { label: 'Arrows', quack: 'Period', leave: 'Digit2' },
  { label: 'IJKL', quack: 'KeyO', leave: 'Digit3' },
  { label: 'TFGH', quack: 'KeyY', leave: 'Digit4' },
];
/** A, Back and Start on a standard gamepad. */
const padButtons = { quack: 0, leave: 8, menu: 9 };

const tappedKeys = new Set<string>();
let heldButtons = new Set<string>();

addEventListener('keydown', ({ code, repeat, ctrlKey, metaKey }) => {
  if (!repeat && !ctrlKey && !metaKey) tappedKeys.add(code);
});

/** Call once a frame. A button is true only on the frame after it goes down. */
export function readControls(): Control[] {
  const controls: Control[] = shares.map(({ label, quack, leave }, share) => ({
    ...steeringOf(share),
    label,
    quack: tappedKeys.has(quack),
    leave: tappedKeys.has(leave),
    menu: false,
  }));
  tappedKeys.clear();

  const heldBefore = heldButtons;
  heldButtons = new Set();
  for (const [index, pad] of gamepads().entries()) {
    if (!pad) continue;
    const label = `Pad ${index + 1}`;
    const [quack, leave, menu] = Object.values(padButtons).map((button) => {
      if (!pad.buttons[button]?.pressed) return false;
      heldButtons.add(`${index} ${button}`);
      return !heldBefore.has(`${index} ${button}`);
    });
    controls.push({ ...steeringOf(undefined, pad), label, quack, leave, menu });
  }
  return controls;
}
