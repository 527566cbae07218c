import { seededRandom } from '../../examples/shared/random.js';
import { height, type SceneSize } from './engine.js';

export const fieldSize = 120;
export const meshCounts: Record<SceneSize, number> = { small: 100, large: 2000, huge: 20_000 };
export const describe = (size: SceneSize): string =>
  `${meshCounts[size].toLocaleString('en')} lit meshes, one shadow map`;
export const options = {
  rig: { distance: 10, height: 6, fov: 60 },
  merge: false,
  transition: 0,
  maxTurnRate: Infinity,
  teleportScreens: Infinity,
};

/** The vertical field of view, in radians, that shows the world in a box at the scale of a whole screen. */
export const fovWithin = (box: { height: number }): number =>
  2 * Math.atan((Math.tan((options.rig.fov * Math.PI) / 360) * box.height) / height);

export function scatter(count: number): [x: number, y: number, z: number][] {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => [
    (random() - 0.5) * fieldSize,
    0.5,
    (random() - 0.5) * fieldSize,
  ]);
}

/** The players circle the field, so that the dividers pass through every angle. */
export function movePlayers(
  players: { position: { set(x: number, y: number, z: number): unknown } }[],
  turns: number,
  together = false,
): void {
  for (const [k, { position }] of players.entries()) {
    const place = together ? 0 : k;
    const angle = 2 * Math.PI * (turns + place / players.length);
    const radius = 28 + 6 * Math.sin(3 * turns + 2 * place);
    position.set(radius * Math.cos(angle) + 0.05 * (k - place), 1, radius * Math.sin(angle));
  }
}
