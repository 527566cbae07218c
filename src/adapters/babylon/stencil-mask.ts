import type { Scene } from '@babylonjs/core/scene.js';
import { StencilState } from '@babylonjs/core/States/stencilState.js';
import type { Overrides } from '../../adapter/index.js';
import { attributesOf } from './internals.js';

/** WebGL's constant. */
const equal = 514;

/** Keeps a view to its polygons on the canvas itself, as long as the game has no use of its own for the stencil. */
export class StencilMask {
  readonly #scene: Scene;
  #isTaken: boolean;

  constructor(scene: Scene, lifetime: Overrides) {
    const engine = scene.getEngine();
    this.#scene = scene;
    this.#isTaken = engine.isWebGPU || !attributesOf(engine).stencil || engine.getStencilBuffer();
    // Outlines and a game's own hooks turn it on in mid-frame, so nothing else tells of them.
    lifetime.wrap(engine, 'setStencilBuffer', (set, isOn) => {
      this.#isTaken ||= isOn;
      set(isOn);
    });
    // The scene does not list the materials of an asset container or a utility layer.
    lifetime.wrap(engine, 'setState', (set, ...state) => {
      this.#isTaken ||= !!state[5]?.enabled;
      set(...state);
    });
  }

  isFree(): boolean {
    const { materials, effectLayers } = this.#scene;
    return !(
      this.#isTaken ||
      materials.some(({ stencil }) => stencil.enabled) ||
      effectLayers?.some((layer) => layer.needStencil())
    );
  }

  /** Until `overrides` are restored, nothing is drawn outside what `fill` draws. Babylon has just cleared the stencil. */
  apply(fill: () => void, overrides: Overrides): void {
    // It stands in for the engine's state, which the game may then change with no harm to the neighbours.
    // A new one writes 1 wherever it draws.
    const state = Object.assign(new StencilState(), { enabled: true, reset() {} });
    overrides.set(this.#scene.getEngine().stencilStateComposer, 'stencilGlobal', state);
    fill();
    // With no bits to write, the clear between rendering groups leaves it alone.
    Object.assign(state, { func: equal, backFunc: equal, mask: 0 });
  }
}
