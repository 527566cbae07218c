import { type Pad, readPads } from '../shared/gamepads.js';
import { steeringOf } from '../shared/input.js';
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
const padButtons = ['a', 'back', 'start'] as const;

const tappedKeys = new Set<string>();
let pads: (Pad | undefined)[] = [];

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

  const padsBefore = pads;
  pads = readPads();
  for (const [index, pad] of pads.entries()) {
    if (!pad) continue;
    const [quack, leave, menu] = padButtons.map(
      (button) => pad.pressed.has(button) && !padsBefore[index]?.pressed.has(button),
    );
    controls.push({ ...steeringOf(undefined, pad), label: `Pad ${index + 1}`, quack, leave, menu });
  }
  return controls;
}
