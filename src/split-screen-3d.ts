import { SpringArm } from './behaviours/spring-arm.js';
import type { View3D } from './views/types.js';
import {
  between,
  finite,
  isObject,
  notNegative,
  ofType,
  oneOf,
  reject,
  shape,
  type Check,
} from './support/checks.js';
import type { Point3, Size } from './geometry/types.js';
import { cameraChecks } from './options/camera-settings.js';
import type { Bounds3D } from './options/camera-types.js';
import { optionsCheck } from './options/settings.js';
import type { Positioned3D, SplitScreen3DOptions } from './options/types.js';
import { positionIn, Projection3D } from './projection/projection-3d.js';
import { checkRigLength } from './projection/rig.js';
import { SplitScreenBase } from './split-screen-base.js';

const checkPosition: Check = (value, name) => {
  const position: unknown = isObject(value) && positionIn(value as unknown as Positioned3D);
  if (!isObject(position) || [position.x, position.y, position.z].some((part) => typeof part !== 'number')) {
    reject(name, 'an object with the numbers x, y and z, or with a position that has them', value);
  }
};

const anyNumber = between(-Infinity, Infinity);
const corner = shape({ x: anyNumber, y: anyNumber, z: anyNumber }, { isOpen: true });

const pose = {
  distance: notNegative,
  height: finite,
  yaw: finite,
  fov: between(1, 170),
  projection: oneOf('perspective', 'orthographic'),
};

const checkShape = optionsCheck(
  {
    rig: shape({ ...pose, up: oneOf('y', 'z'), pullIn: ofType('function') }),
    leftHanded: ofType('boolean'),
    ownCamera: ofType('function'),
    ...cameraChecks(['x', 'y', 'z'], shape({ min: corner, max: corner }, 'min', 'max', { isOpen: true })),
  },
  { rig: shape(pose) },
);

const checkOptions: Check = (options, name) => {
  checkShape(options, name);
  const { rig = {}, insets = [], bounds } = options as SplitScreen3DOptions<never>;
  checkRigLength(rig, 'rig');
  for (const axis of isObject(bounds) ? (['x', 'y', 'z'] as const) : []) {
    const { min, max } = bounds as object as Bounds3D;
    if ((min[axis] ?? -Infinity) > (max[axis] ?? Infinity)) {
      reject(`bounds.min.${axis}`, `at most bounds.max.${axis} (${max[axis]})`, min[axis], RangeError);
    }
  }
  for (const [index, inset] of insets.entries())
    checkRigLength({ ...rig, ...inset.rig }, `insets[${index}].rig`);
};

function copyPosition(subject: object): Point3 {
  const { x, y, z } = positionIn(subject as Positioned3D);
  return { x, y, z };
}

/** A split screen for a 3D world, with a follow camera for each view. It touches no DOM and no engine. */
export class SplitScreen3D<Player extends object = Positioned3D> extends SplitScreenBase<
  Player,
  SplitScreen3DOptions<Player>,
  View3D<Player>,
  Positioned3D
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
    super(options, engineSize, {
      projection: new Projection3D(),
      behaviour: new SpringArm(),
      checkOptions,
      checkPosition,
      copyPosition,
      find,
    });
  }
}
