import type { LineStyle } from '../views/types.js';
import type { Point3 } from '../geometry/types.js';
import { RADIANS } from '../geometry/vector.js';
import {
  between,
  finite,
  limit,
  listOf,
  notNegative,
  ofType,
  oneOf,
  orFunction,
  orNull,
  positive,
  reject,
  shape,
} from '../support/checks.js';
import type { Check } from '../support/checks.js';
import { TURN_RATE } from '../support/tuning.js';
import { CameraSettings } from './camera-settings.js';
import type { CameraOptions } from './camera-types.js';
import type { CommonOptions, Corner, CustomLayout, InsetStyle, LayoutName } from './types.js';

export const MOST_PLAYERS = 32;
export const MOST_INSETS = 8;

const flag = ofType('boolean');
const layoutName = oneOf('voronoi', 'angled', 'vertical', 'horizontal', 'grid', 'auto', 'picture-in-picture');
const lineChecks = { width: notNegative, color: ofType('string') };
const insetChecks = {
  corner: oneOf('top-left', 'top-right', 'bottom-left', 'bottom-right'),
  size: between(0.01, 1),
  aspect: positive,
  margin: finite,
  border: shape(lineChecks),
  cornerRadius: notNegative,
  opacity: between(0, 1),
  scale: positive,
  avoidPlayers: flag,
};

/** The check of a whole set of options, given those that only 2D or only 3D has. */
export function optionsCheck(own: Record<string, Check>, ownForInsets: Record<string, Check>): Check {
  const inset = shape(
    { follow: ofType('object'), positionOf: ofType('function'), ...insetChecks, ...ownForInsets },
    'follow',
  );
  const checks: Record<string, Check> = {
    width: notNegative,
    height: notNegative,
    players: listOf(ofType('object'), MOST_PLAYERS),
    layout: orFunction(layoutName),
    balance: between(0, 1),
    merge: flag,
    mergeDistance: notNegative,
    splitDistance: limit,
    transition: notNegative,
    divider: shape({ ...lineChecks, farWidth: notNegative, colorOf: ofType('function') }),
    gridOfThree: oneOf('equal', 'large-first', 'spare'),
    slots: oneOf('order', 'position'),
    peel: flag,
    main: orNull(ofType('object')),
    inset: shape(insetChecks),
    insets: listOf(inset, MOST_INSETS),
    spotlight: orNull(ofType('object')),
    maxTurnRate: limit,
    reducedMotion: flag,
    teleportScreens: limit,
    positionOf: ofType('function'),
  };
  return shape({ ...checks, ...own }, 'width', 'height');
}

export class InsetSettings {
  readonly corner: Corner;
  /** 0 for the default. */
  readonly size: number;
  /** 0 for the screen's. */
  readonly aspect: number;
  readonly margin: number;
  readonly border: LineStyle;
  readonly cornerRadius: number;
  readonly opacity: number;
  /** 0 for the default. */
  readonly scale: number;
  readonly avoidPlayers: boolean;

  constructor(style: InsetStyle, usual: InsetStyle, divider: LineStyle) {
    this.corner = style.corner ?? usual.corner ?? 'top-right';
    this.size = style.size ?? usual.size ?? 0;
    this.aspect = style.aspect ?? usual.aspect ?? 0;
    this.margin = style.margin ?? usual.margin ?? 16;
    this.border = {
      width: style.border?.width ?? usual.border?.width ?? divider.width,
      color: style.border?.color ?? usual.border?.color ?? divider.color,
    };
    this.cornerRadius = style.cornerRadius ?? usual.cornerRadius ?? 0;
    this.opacity = style.opacity ?? usual.opacity ?? 1;
    this.scale = style.scale ?? usual.scale ?? 0;
    this.avoidPlayers = style.avoidPlayers ?? usual.avoidPlayers ?? true;
  }
}

export type AnyOptions = CommonOptions<never> &
  CameraOptions<never, Point3, object> & {
    positionOf?: (player: never) => unknown;
    pixelPerfect?: boolean | number;
    rigOf?: unknown;
    rotationOf?: unknown;
    ownCamera?: unknown;
  };

/** The common options, with their defaults filled in. The constructor throws where they contradict each other. */
export class Settings extends CameraSettings {
  readonly layout: Exclude<LayoutName, 'angled'> | CustomLayout<never>;
  /** Whether views are rectangles, where a player may have a zoom or camera of their own. */
  readonly hasSlots: boolean;
  readonly balance: number;
  readonly merge: boolean;
  /** Whether the game stated the distances. */
  readonly byDistance: boolean;
  readonly mergeDistance: number;
  readonly splitDistance: number;
  readonly transition: number;
  readonly divider: LineStyle;
  /** Whether a divider between two groups shows even where their pictures happen to agree. */
  readonly hasFirmDividers: boolean;
  /** Whether lines of the default colour get a light core, so that they show on dark games too. */
  readonly hasLineCores: boolean;
  readonly farWidth: number;
  readonly colorOf: ((player: never) => string | undefined) | undefined;
  readonly positionOf: ((player: never) => unknown) | undefined;
  /** World units in a pixel of art, or 0 if cameras don't snap. */
  readonly pixelSize: number;
  readonly gridOfThree: 'equal' | 'large-first' | 'spare';
  readonly byPosition: boolean;
  /** Whether a view that parts from another floats over it. */
  readonly peel: boolean;
  readonly main: unknown;
  readonly inset: InsetSettings;
  readonly spotlight: unknown;
  /** Radians a second. */
  readonly turnRate: number;
  /** From 0 to 1: how far slides ease in and out. The plain diagram is exact, so its slides don't. */
  readonly easing: number;
  readonly reducedMotion: boolean;
  readonly teleportScreens: number;
  /** The options that can't be eased, so that changing one makes the settled layout jump. */
  private readonly shape: readonly unknown[];

  constructor(
    options: AnyOptions,
    /** An adapter's way to find its engine's objects. */
    readonly find: ((subject: object) => unknown) | undefined,
  ) {
    super(options);
    const usual = (options.rigOf ?? options.rotationOf ?? options.ownCamera) ? 'grid' : 'voronoi';
    const { layout = usual, mergeDistance, splitDistance, maxTurnRate, reducedMotion = false } = options;
    this.layout = layout === 'angled' ? 'voronoi' : layout;
    const isVoronoi = this.layout === 'voronoi';
    this.hasSlots = !isVoronoi;
    this.balance = options.balance ?? 1;
    this.byDistance = mergeDistance !== undefined || splitDistance !== undefined;
    this.merge = options.merge ?? (isVoronoi || this.byDistance);
    this.splitDistance = splitDistance ?? ((mergeDistance ?? Infinity) * 4) / 3;
    this.mergeDistance = mergeDistance ?? (this.splitDistance * 3) / 4;
    if (this.mergeDistance > this.splitDistance) {
      reject('mergeDistance', `at most splitDistance (${splitDistance})`, mergeDistance, RangeError);
    }
    this.transition = options.transition ?? 0.5;
    this.divider = { width: options.divider?.width ?? 4, color: options.divider?.color ?? '#000' };
    this.hasFirmDividers = !isVoronoi || !this.merge || this.byDistance;
    this.hasLineCores = options.divider?.color === undefined && !options.divider?.colorOf;
    this.farWidth = options.divider?.farWidth ?? this.divider.width;
    this.colorOf = options.divider?.colorOf;
    this.positionOf = options.positionOf;
    this.pixelSize = Number(options.pixelPerfect ?? 0);
    this.gridOfThree = options.gridOfThree ?? 'equal';
    this.byPosition = options.slots ? options.slots === 'position' : layout === 'auto';
    this.peel = !isVoronoi && (options.peel ?? true) && !reducedMotion;
    this.main = options.main ?? undefined;
    this.inset = new InsetSettings({}, options.inset ?? {}, this.divider);
    this.spotlight = options.spotlight ?? undefined;
    this.turnRate = RADIANS * Math.min(maxTurnRate ?? TURN_RATE, reducedMotion ? TURN_RATE / 2 : 1e9);
    this.easing = isVoronoi ? this.balance : 1;
    this.reducedMotion = reducedMotion;
    this.teleportScreens = options.teleportScreens ?? 1;
    this.shape = [
      this.layout,
      this.balance,
      this.merge,
      this.byDistance,
      this.spotlight,
      this.main,
      this.gridOfThree,
      this.byPosition,
      this.inset.scale,
      !options.bounds,
    ];
  }

  changesLayout(other: Settings): boolean {
    return this.shape.some((value, k) => value !== other.shape[k]);
  }
}
