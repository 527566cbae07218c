import { listen, type Overrides } from '../../adapter/index.js';
import type { Focus, Rect, SplitScreen } from '../../index.js';
import type { Camera } from './types.js';

/**
 * For a `lifetime`, updates a split screen and its players' effects from the scene's loop, and passes on what the game
 * does to its camera. Bounds that the options state stand until the camera's change.
 */
export function joinLoop<Player extends object>(
  split: SplitScreen<Player> & { dispose(): void },
  camera: Camera,
  effectCameras: Map<Player, Camera>,
  lifetime: Overrides,
  zoomOf: () => number,
  statesBounds: boolean,
): void {
  const { events } = camera.scene.sys;
  const boundsOf = (): Rect | undefined => (camera.useBounds ? camera.getBounds() : undefined);
  let { zoom } = camera;
  let bounds = statesBounds ? boundsOf() : undefined;
  let seconds = 0;
  /** Only the last has its way, but the one before lasts an update more, so that the views turn at the new pace. */
  const pans: Focus[] = [];
  // The views follow their players, so the camera counts as following until the game stops that.
  lifetime.set(camera, '_follow', camera);
  listen(lifetime, camera, 'camerapanstart', (_camera, _effect, milliseconds: number, x: number, y: number) =>
    pans.push(split.focus({ x, y }, { transition: milliseconds / 1000 })),
  );
  listen(lifetime, events, 'update', (time: number, milliseconds: number) => {
    seconds += milliseconds / 1000;
    for (const [player, effects] of effectCameras) {
      effects.update(time, milliseconds);
      if (!split.players.includes(player)) effectCameras.delete(player);
    }
  });
  // By now physics has moved the players. A paused scene still draws, and no time passes in it.
  listen(lifetime, events, 'prerender', () => {
    if (camera.zoom !== zoom) split.configure({ zoom: zoomOf() });
    zoom = camera.zoom;
    if (JSON.stringify(boundsOf()) !== JSON.stringify(bounds))
      split.configure({ bounds: (bounds = boundsOf()) });
    split.update(seconds);
    seconds = 0;
    while (pans.length > (camera._follow && !camera.panEffect.isRunning ? 0 : 1)) pans.shift()!.release();
  });
  // Shutting down or destroying a scene destroys its cameras.
  listen(lifetime, camera, 'cameradestroy', () => split.dispose());
}
