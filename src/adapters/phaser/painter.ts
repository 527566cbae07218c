import { isShown, type Overrides, type PlayerVisibility } from '../../adapter/index.js';
import type { Frame, View } from '../../index.js';
import type { Backend } from './backends/backend.js';
import { aim, createCamera, startCulling } from './cameras.js';
import { cullInto, type VisibleSet } from './culling.js';
import { padTilemaps } from './tilemaps.js';
import type { Camera, GameObject, Thing } from './types.js';

/** When a lone view shows more than this share of the scene, culling costs more than it saves. */
const maxShareShown = 0.7;
/** It is then left off for this many frames. */
const cullingPause = 60;

/** What the cameras for the HUD and for effects take from the game's. */
const sharedSettings = [
  'x',
  'y',
  'width',
  'height',
  'id',
  'alpha',
  'roundPixels',
  'originX',
  'originY',
  'zoomX',
  'zoomY',
] as const;

/** Whether a thing stays on the screen as the camera moves. */
function isFixed(thing: Thing): boolean {
  return thing.type === 'Layer'
    ? thing.list!.length > 0 && thing.list!.every(isFixed)
    : thing.scrollFactorX === 0 && thing.scrollFactorY === 0;
}

/** Draws a scene's camera once for each view, and then the dividers and the HUD. */
export interface Painter<Player> {
  /** It stands still, at the zoom that the game gave its own camera. */
  readonly hudCamera: Camera;
  /** What each view drew, in order, by which Phaser finds the topmost thing under a pointer. */
  readonly renderLists: GameObject[][];
  /** Cameras whose flashes and fades cover one player's view. */
  readonly effectCameras: Map<Player, Camera>;
  paint(
    things: Thing[],
    frame: Frame<Player>,
    listeners: ((view: View<Player>) => void)[],
    cull?: boolean,
  ): void;
  /** Whether a thing is among those at the top of the display list that don't scroll, or inside one. */
  readonly isInHud: (thing: GameObject) => boolean;
  /** Makes the camera ignore what is not for a view's players, until the overrides are restored. */
  readonly hideFrom: (view: View<Player>) => void;
}

export function createPainter<Player>(
  camera: Camera,
  backend: Backend,
  visibility: PlayerVisibility<GameObject, Player>,
  overrides: Overrides,
): Painter<Player> {
  const hudCamera = createCamera(camera);
  const renderLists: GameObject[][] = [];
  const effectCameras = new Map<Player, Camera>();
  let hud: GameObject[] = [];
  let framesUnculled = 0;

  const isForHud = (thing: Thing): boolean => isFixed(thing) && !visibility.has(thing);
  const isInHud = (thing: GameObject | undefined): boolean =>
    !!thing && (hud.includes(thing) || isInHud(thing.parentContainer ?? thing.displayList));

  const hideFrom = (view: View<Player>): void => {
    for (const thing of visibility.hiddenFrom(view))
      overrides.set(thing, 'cameraFilter', thing.cameraFilter | camera.id);
  };

  const render = (things: GameObject[], through: Camera): void =>
    camera.scene.game.renderer.render(
      camera.scene,
      camera.scene.sys.cameras.getVisibleChildren(things, camera),
      through,
    );

  const renderOver = (things: GameObject[], through: Camera): void => {
    for (const key of sharedSettings) (through[key] as unknown) = camera[key];
    through.preRender();
    render(things, through);
  };

  /** Notes which things are the HUD, and returns the rest. */
  const extractHud = (things: Thing[]): Thing[] => {
    const start = 1 + things.findLastIndex((thing) => !isForHud(thing) && thing.willRender(camera));
    const top = things.slice(start);
    hud = top.filter(isForHud);
    return hud.length === 0 ? things : things.slice(0, start).concat(top.filter((thing) => !isForHud(thing)));
  };

  const paintView = (things: Thing[], frame: Frame<Player>, view: View<Player>): void => {
    hideFrom(view);
    if (frame.views.length > 1 || !view.rectangular) backend.clip(frame, view);
    overrides.during(() => {
      if (view.opacity < 1) {
        if (camera.transparent)
          overrides.assign(camera, {
            backgroundColor: camera.scene.game.config.backgroundColor,
            transparent: false,
          });
        backend.fade(view.opacity);
      }
      render(things, camera);
    });
    for (const player of view.players)
      if (effectCameras.has(player)) renderOver([], effectCameras.get(player)!);
  };

  const paint = (
    things: Thing[],
    frame: Frame<Player>,
    listeners: ((view: View<Player>) => void)[],
    cull = true,
  ): void => {
    const world = extractHud(things);
    const views = frame.views.filter(isShown);
    const isLone = views.length === 1;
    let visibleSets: VisibleSet[] = [];
    if (cull && listeners.length === 0 && (!isLone || --framesUnculled <= 0)) {
      visibleSets = views.map((view) =>
        overrides.during(() => (aim(camera, frame, view, overrides), startCulling(camera, frame, view))),
      );
      const count = cullInto(world, visibleSets);
      if (isLone && visibleSets[0].count > maxShareShown * count) framesUnculled = cullingPause;
    }
    try {
      for (const [index, view] of views.entries()) {
        overrides.during(() => {
          // The camera's own cover the dividers and the HUD too, so they are drawn last.
          overrides.assign(camera, { flashEffect: hudCamera.flashEffect, fadeEffect: hudCamera.fadeEffect });
          camera.renderList = renderLists[view.id] ??= [];
          aim(camera, frame, view, overrides);
          startCulling(camera, frame, view);
          for (const listener of listeners) listener(view);
          // They may have moved anything, or turned a filter on.
          if (cull && listeners.length > 0)
            cullInto(world, [(visibleSets[index] = startCulling(camera, frame, view))]);
          const visibleSet = visibleSets.at(index);
          const shown = visibleSet?.things ?? world;
          for (const [group, children] of visibleSet?.groups ?? []) overrides.set(group, 'list', children);
          if (!isLone) padTilemaps(shown, overrides);
          paintView(shown, frame, view);
        });
      }
    } finally {
      backend.endViews?.();
    }
    if (frame.lines.length > 0) overrides.during(() => backend.drawLines(frame));
    overrides.during(() => {
      overrides.assign(hudCamera, { flashEffect: camera.flashEffect, fadeEffect: camera.fadeEffect });
      renderOver(hud, hudCamera);
    });
  };

  return { hudCamera, renderLists, effectCameras, paint, isInHud, hideFrom };
}
