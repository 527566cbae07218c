import type { Frame, Frame3D } from '../views/types.js';
import { Vector, Vector3 } from '../geometry/vector.js';
import { between, notNegative, positive, reject, shape } from '../support/checks.js';
import type { Positioned3D } from '../options/types-3d.js';
import {
  type AnyFrame,
  type AnyView,
  checkFrame,
  is3D,
  isFirstPerson,
  locateIn,
  type Positioned,
} from './positions.js';

export interface HearingOptions {
  /** World units at which a sound has faded to silence. */
  range: number;
  /**
   * World units within which a sound is at its loudest.
   * @default a tenth of `range`
   */
  near?: number;
  /**
   * From 0 to 1: how far a sound leans toward the side of the screen where the player who hears it is.
   * @default 0.5
   */
  screenPan?: number;
}

export interface Sound {
  /** From 0 to 1, for a `GainNode`. */
  gain: number;
  /** From -1 (left) to 1, for a `StereoPannerNode`. */
  pan: number;
  /** World units to the nearest player, for a filter or a falloff of the game's own. */
  distance: number;
}

class MixedSound implements Sound {
  gain = 0;
  pan = 0;
  distance = 0;
}

const source = new Vector3();
const right = new Vector3();
const onScreen = new Vector();

/** Mixes what all the players hear of a source into one gain and pan, for the speakers that they share. */
export class Hearing {
  readonly #range: number;
  readonly #near: number;
  readonly #screenPan: number;
  readonly #sound = new MixedSound();

  constructor(options: HearingOptions) {
    shape({ range: positive, near: notNegative, screenPan: between(0, 1) }, 'range')(options, 'options');
    const { range, near = range / 10, screenPan = 0.5 } = options;
    if (near >= range) reject('near', `less than range (${range})`, near, RangeError);
    this.#range = range;
    this.#near = near;
    this.#screenPan = screenPan;
  }

  /** The source is a player or a place. Those who have a view hear it. The result is valid until the next call. */
  hear<Player>(frame: Frame<Player>, source: Player | Positioned): Sound;
  hear<Player>(frame: Frame3D<Player>, source: Player | Positioned3D): Sound;
  hear(frame: AnyFrame, thing: unknown): Sound {
    checkFrame(frame);
    const { views } = frame;
    const isSomewhere = views.length > 0 && locateIn(frame, thing, 'source', source);
    // A sound that goes straight through a player crosses from ear to ear over about this distance.
    const headRadius = Math.max(this.#near, this.#range / 20);
    let nearest = Infinity;
    let pans = 0;
    let weights = 0;
    for (let k = 0; k < views.length && isSomewhere; k++) {
      const view = views[k];
      // A backdrop and the view that it stands in for have the same listeners.
      if (frame.viewOf(view.players[0]) !== view) continue;
      findRight(view);
      for (const player of view.players) {
        const listener = frame.positionOf(player);
        if (!listener) continue;
        const x = source.x - listener.x;
        const y = source.y - listener.y;
        const z = source.z - listener.z;
        const squared = x * x + y * y + z * z;
        const softened = squared + headRadius * headRadius;
        const side = (x * right.x + y * right.y + z * right.z) / Math.sqrt(softened);
        if (isFirstPerson(view)) onScreen.x = view.box.x + view.box.width / 2;
        else view.worldToScreen(listener, onScreen);
        const across = frame.width > 0 ? (2 * onScreen.x) / frame.width - 1 : 0;
        const screenPan = this.#screenPan * Math.max(-1, Math.min(1, across));
        // Nearer players count for much more, but the pan never jumps from one to another.
        const weight = ((headRadius * headRadius) / softened) ** 2;
        pans += weight * (screenPan + side * (1 - Math.abs(screenPan)));
        weights += weight;
        nearest = Math.min(nearest, squared);
      }
    }
    const sound = this.#sound;
    sound.distance = Math.sqrt(nearest);
    sound.gain = Math.max(0, Math.min(1, (this.#range - sound.distance) / (this.#range - this.#near))) ** 2;
    sound.pan = weights > 0 ? pans / weights : 0;
    return sound;
  }
}

/** Sets `right` to the direction in the world that points right on screen. */
function findRight(view: AnyView): void {
  if (is3D(view)) return right.set(view.camera.right.x, view.camera.right.y, view.camera.right.z);
  right.x = view.transform.a / view.camera.zoom;
  right.y = view.transform.c / view.camera.zoom;
  right.z = 0;
}
