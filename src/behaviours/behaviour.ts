import type { GoalBehaviour } from '../framing/goals.js';
import type { CameraBehaviour } from '../transition/cameras.js';

/** Something that cameras do. It has whichever of the stages' hooks it needs, and keeps its own history. */
export interface Behaviour extends GoalBehaviour, CameraBehaviour {}
