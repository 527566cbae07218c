import { ConfineAim } from './behaviours/confine-aim.js';
import { SpringArm } from './behaviours/spring-arm.js';
import type { View3D } from './views/types.js';
import { between, isObject, ofType, oneOf, reject, shape, type Check } from './support/checks.js';
import type { Point3, Size } from './geometry/types.js';
import { cameraChecks } from './options/camera-settings.js';
import type { Bounds3D } from './options/camera-types.js';
import { optionsCheck } from './options/settings.js';
import type { FocusOptions3D, Positioned3D, RigPose, SplitScreen3DOptions } from './options/types-3d.js';
import { Projection3D } from './projection/projection-3d.js';
import { checkRig, poseChecks } from './projection/rig.js';
import { SplitScreenBase } from './split-screen-base.js';
import { ViewCamera3D } from './transition/view-camera-3d.js';

const anyNumber = between(-Infinity, Infinity);
const corner = shape({ x: anyNumber, y: anyNumber, z: anyNumber }, { isOpen: true });

const checkShape = optionsCheck(
  {
    rig: shape({ ...poseChecks, up: oneOf('y', 'z'), pullIn: ofType('function') }),
    rigOf: ofType('function'),
    leftHanded: ofType('boolean'),
    ownCamera: ofType('function'),
    ...cameraChecks('xyz', shape({ min: corner, max: corner }, 'min', 'max', { isOpen: true })),
  },
  { rig: shape(poseChecks) },
);

const checkOptions: Check = (options, name) => {
  checkShape(options, name);
  const { rig = {}, insets = [], bounds } = options as SplitScreen3DOptions<never>;
  checkRig(rig, 'rig');
  for (const axis of isObject(bounds) ? (['x', 'y', 'z'] as const) : []) {
    const { min, max } = bounds as object as Bounds3D;
    if ((min[axis] ?? -Infinity) > (max[axis] ?? Infinity)) {
      reject(`bounds.min.${axis}`, `at most bounds.max.${axis} (${max[axis]})`, min[axis], RangeError);
    }
  }
  for (const [index, inset] of insets.entries()) checkRig(inset.rig ?? {}, `insets[${index}].rig`, rig);
};

/** A split screen for a 3D world, with a follow camera for each view. It touches no DOM and no engine. */
export class SplitScreen3D<Player extends object = Positioned3D> extends SplitScreenBase<
  Player,
  SplitScreen3DOptions<Player>,
  View3D<Player>,
  Positioned3D,
  FocusOptions3D<Player>
> {
  /**
   * An adapter gives its engine's size, which stands in for a `width` and `height` that the game leaves out, and may
   * give a way to `find` the engine's objects, which stands in for `positionOf`.
   */
  constructor(
    options: Partial<SplitScreen3DOptions<Player>>,
    engineSize: Size,
    find?: (subject: object) => Readonly<Point3>,
  );
  constructor(options: SplitScreen3DOptions<Player>);
  constructor(
    options: Partial<SplitScreen3DOptions<Player>>,
    engineSize?: Size,
    find?: (subject: object) => Readonly<Point3>,
  ) {
    const projection = new Projection3D();
    const checkPose: Check = (rig, name) => {
      shape(poseChecks)(rig, name);
      checkRig(rig as RigPose, name, projection.options.rig);
    };
    super(options, engineSize, {
      projection,
      behaviours: [new SpringArm(projection), new ConfineAim()],
      Camera: ViewCamera3D,
      checkOptions,
      focusChecks: { rig: checkPose },
      find,
    });
  }
}
