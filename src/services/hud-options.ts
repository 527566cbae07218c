import { type Check, notNegative, oneOf, orFunction, positive, shape } from '../support/checks.js';
import type { Corner } from '../options/types.js';
import { checkSafeArea, type SafeArea } from './obstacles.js';

export type HudCorner = Corner | 'nearest';

export interface HudSize {
  readonly width: number;
  readonly height: number;
}

export interface HudOptions<Player> {
  /** In screen units. A function is asked on each update. */
  size: HudSize | ((player: Player) => HudSize);
  /**
   * With `'nearest'`, a HUD keeps to whichever corner of the screen it is nearest, so it moves the least.
   * @default 'top-left'
   */
  corner?: HudCorner | ((player: Player) => HudCorner);
  /**
   * Screen units between a HUD and the edges of its view, of the safe area and of other HUDs.
   * @default 12
   */
  margin?: number;
  /**
   * Screen units round a player that the HUDs in their view leave clear, besides the margin. At 0 they may be covered.
   * @default 16
   */
  playerRadius?: number;
  /** @default the whole screen */
  safeArea?: SafeArea;
  /**
   * About the seconds that a HUD takes to glide to a new place. 0 cuts.
   * @default 0.6
   */
  transition?: number;
}

export const CORNERS: readonly unknown[] = [
  'top-left',
  'top-right',
  'bottom-left',
  'bottom-right',
  'nearest',
];

export const checkCorner: Check = (value, name) => oneOf(...CORNERS)(value, name);

export const checkSize: Check = (value, name) => {
  positive((value as Partial<HudSize> | null | undefined)?.width, `${name}.width`);
  positive((value as HudSize).height, `${name}.height`);
};

export function checkHudOptions(options: unknown): void {
  const checks = {
    size: orFunction(checkSize),
    corner: orFunction(checkCorner),
    margin: notNegative,
    playerRadius: notNegative,
    safeArea: checkSafeArea,
    transition: notNegative,
  };
  shape(checks, 'size')(options, 'options');
}
