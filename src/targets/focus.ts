import type { RigPose } from '../options/types-3d.js';
import type { PreviousFrame, Target } from './target.js';

/** One call of `focus`. */
export interface FocusRequest {
  /** Tracks the place, which has no view of its own. */
  readonly place: Target;
  /** The place, if it is a player, whose own options then hold for those who watch them. */
  readonly player: object | undefined;
  /** Whose views go there. All do by default. */
  readonly players: readonly unknown[] | undefined;
  readonly logZoom: number;
  readonly rig: RigPose | undefined;
  readonly duration: number;
  readonly settle: (hasArrived: boolean) => void;
}

/** The latest of the requests that are for a target. */
export function focusOf(
  { isPlayer, subject }: Target,
  requests: readonly FocusRequest[],
): FocusRequest | undefined {
  let latest: FocusRequest | undefined;
  for (const request of requests)
    if (isPlayer && (request.players?.includes(subject) ?? true)) latest = request;
  return latest;
}

/** Ends an update, and settles a request once no view is on its way there. */
export function commitFocus(focus: FocusRequest, players: readonly Target[], frame: PreviousFrame): void {
  focus.place.hasTeleported = false;
  focus.place.isTracked = true;
  let isSeen = false;
  for (const player of players) {
    const camera = frame.cameraOf(player);
    if (player.focus !== focus || !camera) continue;
    if (
      player.pan.timeLeft + camera.pose.timeLeft > 0 ||
      camera.members.length !== camera.goal?.members.length
    )
      return;
    isSeen = true;
  }
  focus.settle(isSeen);
}
