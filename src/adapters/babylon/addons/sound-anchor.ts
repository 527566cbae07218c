import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Node } from '@babylonjs/core/node.js';
import { addOn, type Check, reject, shape } from '../../../adapter/index.js';
import { Hearing } from '../../../index.js';
import type { BabylonSplitScreen } from '../index.js';

export interface SoundAnchorOptions {
  /**
   * The node that the audio listener is attached to.
   * @default the scene's camera
   */
  listener?: Node;
}

const checkNode: Check = (value, name) => {
  if (!(value as Node | undefined)?.getWorldMatrix) reject(name, 'a mesh or another node', value);
};

/** A unit vector. The nearest player counts most, but it never jumps from one to another. */
function directionToPlayers<Player extends object>(
  { frame, players }: BabylonSplitScreen<Player>,
  place: Vector3,
): Vector3 {
  const sum = new Vector3();
  for (const player of players) {
    const { x, y, z } = frame.positionOf(player) ?? place;
    const offset = new Vector3(x, y, z).subtractInPlace(place);
    sum.addInPlace(offset.scaleInPlace(1 / (offset.lengthSquared() ** 4 + 1e-24)));
  }
  return sum.normalize();
}

/**
 * Makes a node to attach a positional sound to, in place of its `source`. It stays where the listener hears what the
 * nearest player would. It is disposed of with the source, and goes back to the source when the split screen is.
 */
export function soundAnchor<Player extends object>(
  split: BabylonSplitScreen<Player>,
  source: Node,
  options: SoundAnchorOptions = {},
): TransformNode {
  let anchor!: TransformNode;
  const stop = addOn(split, (overrides) => {
    checkNode(source, 'source');
    shape({ listener: checkNode })(options, 'options');
    const { scene } = split;
    anchor = new TransformNode(`sound of ${source.name}`, scene);
    // With this range, a sound that passes through a player changes ears over a world unit.
    const hearing = new Hearing({ range: 10 });
    const move = (): void => {
      const listener = options.listener ?? scene.activeCameras?.[0] ?? scene.activeCamera;
      const matrix = source.computeWorldMatrix(true);
      const place = matrix.getTranslation();
      const { pan, distance } = hearing.hear(split.frame, place);
      if (!listener || !Number.isFinite(distance)) return;
      const [turn, origin] = [new Quaternion(), new Vector3()];
      listener.computeWorldMatrix(true).decompose(undefined, turn, origin);
      const ahead = Math.sqrt(Math.max(0, 1 - pan ** 2)) * (scene.useRightHandedSystem ? -1 : 1);
      const toListener = new Vector3(-pan, 0, -ahead).applyRotationQuaternion(turn);
      anchor.position = origin.subtract(toListener.scale(distance));
      // A sound with a cone must be turned from the listener as far as its source is from the players.
      const between = Quaternion.FromUnitVectorsToRef(
        directionToPlayers(split, place),
        toListener,
        new Quaternion(),
      );
      matrix.decompose(undefined, turn);
      anchor.rotationQuaternion = between.multiply(turn);
      anchor.computeWorldMatrix(true);
    };
    // Before the first frame nobody hears it, and it would otherwise sound from the origin.
    anchor.position = source.computeWorldMatrix(true).getTranslation();
    move();
    // By then the scene's camera has its own pose again.
    const observer = scene.onAfterRenderObservable.add(move);
    overrides.onRestore(() => {
      observer.remove();
      if (!anchor.isDisposed())
        Object.assign(anchor, { parent: source, position: new Vector3(), rotationQuaternion: null });
    });
  });
  const ending = source.onDisposeObservable.add(() => anchor.dispose());
  anchor.onDisposeObservable.add(() => {
    ending.remove();
    stop();
  });
  return anchor;
}
