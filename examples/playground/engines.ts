/** How the copied code starts a split screen in one engine. */
export interface Engine {
  /** What it imports, and from where. */
  readonly name: string;
  readonly from: string;
  /** The arguments before the options, with what each is. A React component has props in their place. */
  readonly takes: Readonly<Record<string, string>> | 'props';
  /** Options of its own that it needs, with what each is. */
  readonly required?: Readonly<Record<string, string>>;
  readonly is3D?: boolean;
  /** What the game must do on each frame, if anything. */
  readonly loop?: string;
}

const size = { width: "the screen's width", height: "the screen's height" };
const updateLoop = 'On each frame, call split.update(seconds), and draw the views that it returns.';

/** By the names of their subpaths. */
export const engines: Readonly<Record<string, Engine>> = {
  canvas: {
    name: 'CanvasSplitScreen',
    from: 'couchcam/canvas',
    takes: { context: "your canvas's 2D context" },
    required: { drawWorld: 'a function that draws the world, given the context and a view' },
    loop: 'On each frame, call split.render().',
  },
  three: {
    name: 'ThreeSplitScreen',
    from: 'couchcam/three',
    takes: { renderer: 'your renderer', scene: 'your scene' },
    is3D: true,
    loop: 'On each frame, call split.render() in place of renderer.render(scene, camera).',
  },
  'react-three': { name: 'SplitScreen', from: 'couchcam/react-three', takes: 'props', is3D: true },
  babylon: {
    name: 'BabylonSplitScreen',
    from: 'couchcam/babylon',
    takes: { scene: 'your scene' },
    is3D: true,
  },
  playcanvas: {
    name: 'PlayCanvasSplitScreen',
    from: 'couchcam/playcanvas',
    takes: { app: 'your app', camera: 'the entity that has your camera' },
    is3D: true,
  },
  pixi: {
    name: 'PixiSplitScreen',
    from: 'couchcam/pixi',
    takes: { app: 'your Application', world: 'the Container that holds the level and the players' },
  },
  phaser: {
    name: 'PhaserSplitScreen',
    from: 'couchcam/phaser',
    takes: { scene: 'your scene, which is `this` in create()' },
  },
  'other-2d': { name: 'SplitScreen', from: 'couchcam', takes: {}, required: size, loop: updateLoop },
  'other-3d': {
    name: 'SplitScreen3D',
    from: 'couchcam',
    takes: {},
    required: size,
    is3D: true,
    loop: updateLoop,
  },
};
