import type { LayoutName, RigPose } from 'couchcam';
import type { ThreeSplitScreen } from 'couchcam/three';
import GUI from 'lil-gui';
import type { Game, Walker } from './game.js';

const usual: RigPose = { yaw: 0, fov: 50, projection: 'perspective' };
const rigs: Record<string, RigPose> = {
  high: { ...usual, distance: 10, height: 7 },
  chase: { ...usual, distance: 6, height: 2, fov: 60 },
  isometric: { ...usual, distance: 11, height: 9, yaw: 45, projection: 'orthographic' },
  'top-down': { ...usual, distance: 0, height: 17 },
};
const ownCameras = 'each their own';
const prefersLessMotion = matchMedia('(prefers-reduced-motion)');

/** Returns how a walker's camera is turned, in radians. */
export function addControls(
  split: ThreeSplitScreen<Walker>,
  game: Game,
  renderer: string,
): (walker: Walker) => number {
  const choices = {
    players: 4,
    layout: 'voronoi' as LayoutName,
    merge: true,
    camera: 'high',
    path: 'direct',
    resolution: 1,
    renderer,
  };
  const gui = new GUI({ title: 'couchcam' });
  gui.add(choices, 'players', 1, 8, 1);
  const layout = gui.add(choices, 'layout', [
    'voronoi',
    'grid',
    'vertical',
    'horizontal',
    'auto',
    'picture-in-picture',
  ]);
  gui.add(choices, 'merge');
  const camera = gui.add(choices, 'camera', [...Object.keys(rigs), ownCameras]);
  gui.add(choices, 'path', ['direct', 'composite']).enable(renderer === 'WebGL');
  gui.add(choices, 'resolution', 0.25, 1, 0.05);
  gui
    .add(choices, 'renderer', ['WebGL', 'WebGPU'])
    .onChange((name: string) => (location.search = `renderer=${name}`));
  gui.add(game.party, 'wander').name('bots wander');

  // Players can bring their own cameras only to rectangles.
  const clashes = () => choices.camera === ownCameras && choices.layout === 'voronoi';
  camera.onChange(() => clashes() && layout.setValue('grid'));
  layout.onChange(() => clashes() && camera.setValue('high'));

  const apply = (): void => {
    game.resize(choices.players);
    split.configure({
      players: game.walkers,
      layout: choices.layout,
      merge: choices.merge,
      rig: rigs[choices.camera] ?? rigs.chase,
      cameraOf: choices.camera === ownCameras ? (walker) => walker.camera : undefined,
      composite: choices.path === 'composite',
      resolutionOf: () => choices.resolution,
      reducedMotion: prefersLessMotion.matches,
    });
  };
  gui.onChange(apply);
  prefersLessMotion.addEventListener('change', apply);
  // The keys go back to steering once a number has been typed or dragged.
  gui.onFinishChange(() => (document.activeElement as HTMLElement).blur());
  if (innerWidth < 700) gui.close();
  apply();
  return (walker) =>
    choices.camera === ownCameras ? walker.camera.rotation.y : (rigs[choices.camera].yaw! * Math.PI) / 180;
}
