import { type AudioListener, Object3D, type PositionalAudio, Vector3 } from 'three';
import { Overrides, reject } from '../../../adapter/index.js';
import { type Frame3D, Hearing } from '../../../index.js';
import type { ThreeSplitScreen } from '../index.js';
import { checkSplit } from './checks.js';

/** The time constant with which a sound moves to its new place, so that a teleport makes no click. */
const glideSeconds = 0.02;
const axes = ['X', 'Y', 'Z'] as const;

const place = new Vector3();
const aim = new Vector3();
const toPlayer = new Vector3();

/** Leaves the browser's one listener at the origin, where it faces along -z. */
function centreListener({ listener }: BaseAudioContext): void {
  // Firefox has none of these parameters.
  for (const name of ['position', 'forward', 'up'] as const)
    for (const axis of axes) listener[`${name}${axis}`]?.cancelScheduledValues(0);
  listener.setPosition(0, 0, 0);
  listener.setOrientation(0, 0, -1, 0, 1, 0);
}

/** The cosine of the angle between `aim` and the way from `place` to the players, of whom the nearest counts most. */
function cosineToPlayers<Player>(frame: Frame3D<Player>): number {
  let [sum, weights] = [0, 0];
  for (const player of frame.views.flatMap(({ players }) => players)) {
    const position = frame.positionOf(player);
    if (!position) continue;
    const weight = 1 / (toPlayer.copy(position).sub(place).lengthSq() ** 4 + 1e-24);
    sum += weight * toPlayer.normalize().dot(aim);
    weights += weight;
  }
  return sum / weights;
}

/** Puts a sound in front of the centred listener: as far away as the nearest player, and to the side that they hear. */
function placeSound<Player>(frame: Frame3D<Player>, sound: PositionalAudio, isNew: boolean): void {
  const { panner, context } = sound;
  sound.getWorldPosition(place);
  sound.getWorldDirection(aim);
  // With this range, a sound that passes through a player changes ears over its reference distance.
  const hearing = new Hearing({ range: 10 * (panner.refDistance || 1) });
  const { pan, distance } = hearing.hear(frame, place);
  const cosine = cosineToPlayers(frame);
  if (!Number.isFinite(distance + cosine)) return;
  const ahead = Math.sqrt(Math.max(0, 1 - pan ** 2));
  const values = {
    position: [distance * pan, 0, -distance * ahead],
    orientation: [-cosine * pan, Math.sqrt(Math.max(0, 1 - cosine ** 2)), cosine * ahead],
  };
  for (const name of ['position', 'orientation'] as const) {
    for (const [index, axis] of axes.entries()) {
      const parameter = panner[`${name}${axis}`];
      const value = values[name][index];
      if (isNew) parameter.cancelScheduledValues(0).setValueAtTime(value, context.currentTime);
      else parameter.setTargetAtTime(value, context.currentTime, glideSeconds);
    }
  }
}

function soundsIn(scene: Object3D): PositionalAudio[] {
  const sounds: PositionalAudio[] = [];
  scene.traverse((object) => 'panner' in object && sounds.push(object as PositionalAudio));
  return sounds;
}

/** As `splitAudio`, for listeners that may come and go. */
export function mixAudio<Player extends object>(
  split: ThreeSplitScreen<Player>,
  findListeners: () => AudioListener[],
): () => void {
  const overrides = new Overrides();
  /** They last from one draw to the next, so that nothing which has left the scene is kept. */
  const takeovers = new Overrides();
  let placed = new Set<Object3D>();

  /** Keeps an object from moving its own audio node whenever its matrix is updated. */
  function takeOver(object: Object3D): void {
    takeovers.wrap(object, 'updateMatrixWorld', (_update, force) =>
      Object3D.prototype.updateMatrixWorld.call(object, force),
    );
  }

  overrides.onRestore(() => takeovers.restore());
  overrides.wrap(split, 'draw', (draw, frame) => {
    takeovers.restore();
    const listeners = new Set(findListeners());
    const wasPlaced = placed;
    placed = new Set(listeners);
    for (const listener of listeners) {
      takeOver(listener);
      if (!wasPlaced.has(listener)) centreListener(listener.context);
    }
    for (const sound of listeners.size > 0 ? soundsIn(split.scene) : []) {
      if (!listeners.has(sound.listener)) continue;
      takeOver(sound);
      if (sound.hasPlaybackControl && !sound.isPlaying) continue;
      placeSound(frame, sound, !wasPlaced.has(sound));
      placed.add(sound);
    }
    draw(frame);
  });
  return () => overrides.restore();
}

/**
 * Makes each `PositionalAudio` of a listener sound as it would to the nearest player, wherever the listener is.
 * With no listener, it does so for every sound in the scene. Returns a function that stops it.
 */
export function splitAudio<Player extends object>(
  split: ThreeSplitScreen<Player>,
  listener?: AudioListener,
): () => void {
  checkSplit(split);
  if (listener === undefined)
    return mixAudio(split, () => soundsIn(split.scene).map((sound) => sound.listener));
  if (listener?.type !== 'AudioListener') reject('listener', 'an AudioListener', listener);
  return mixAudio(split, () => [listener]);
}
