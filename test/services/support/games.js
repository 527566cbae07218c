import { actions, behaviours, Chaos, jolts } from '../../core/support/chaos.js';

/** A random game. Every other one uses the cameras' behaviours as well as the layouts. */
export const anyGame = (seed, is3D) =>
  new Chaos(seed, { is3D, only: Object.keys(seed % 2 ? actions : { ...actions, ...behaviours, ...jolts }) });
