import type { Context } from '../context/context.js';
import type { ViewCamera } from '../transition/view-camera.js';
import type { Behaviour } from './behaviour.js';
import { ARM_SPEED, NEAREST_DEPTH } from '../support/tuning.js';

/** The `rig.pullIn` option: brings a camera in from walls. */
export class SpringArm implements Behaviour {
  begin(): boolean {
    return true;
  }

  aim(camera: ViewCamera, { projection, seconds, isFirst }: Context): void {
    const { members } = camera;
    const { isPlayer, orientation, hasTeleported } = camera.leader.target;
    const clear = isPlayer && !orientation.ownCamera ? projection.castArm?.(camera) : undefined;
    const wanted = clear !== undefined && clear < 1 ? clear : 1;
    if (wanted === 1 && camera.arm === 1) return;
    const eased = Math.max(
      camera.arm - ARM_SPEED.in * seconds,
      Math.min(camera.arm + ARM_SPEED.out * seconds, wanted),
    );
    let arm = isFirst || hasTeleported ? wanted : eased;
    // Closer in, a party spreads out on screen: by no more than half the slack that each has.
    for (let k = 0; k < members.count; k++) {
      const { fromAim, placement } = members.items[k];
      const depth = (fromAim.z * projection.depthScale) / camera.dolly;
      const offset =
        (camera.magnification / camera.dolly) * Math.sqrt(fromAim.x * fromAim.x + fromAim.y * fromAim.y);
      const spread = offset / (offset / (1 + depth) + placement.slack / 2 + 1e-9);
      arm = Math.max(arm, Math.max(1.01 * NEAREST_DEPTH, spread) - depth);
    }
    camera.arm = Math.min(1, arm);
  }
}
