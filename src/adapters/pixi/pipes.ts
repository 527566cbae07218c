// What the adapter knows of the render pipes that draw each kind of thing.
import type { Container, Graphics, Mesh, Renderer } from 'pixi.js';
import type { Overrides } from '../../adapter/index.js';

/** These draw the same inside a render group as outside one, and draw nothing when alpha is 0. */
const knownPipes = new Set([
  'sprite',
  'graphics',
  'mesh',
  'tilingSprite',
  'nineSliceSprite',
  'text',
  'bitmapText',
  'htmlText',
  'particle',
  'dom',
  'spine',
  // With `placeTilemaps`.
  'tilemap',
]);

/** Whether a thing is drawn by a game's or an add-on's own code, of which nothing can be assumed. */
export function hasUnknownPipe(thing: Container): boolean {
  return !!thing.renderPipeId && !knownPipes.has(thing.renderPipeId);
}

/** Whether a thing has a shader of its own that leaves out the transform of its render group. */
export function ignoresGroupTransform(thing: Container): boolean {
  const shader =
    thing.renderPipeId === 'mesh' ? (thing as Mesh).shader : (thing as Graphics).context?.customShader;
  return (
    !!shader &&
    [shader.glProgram?.vertex, shader.gpuProgram?.vertex?.source].some(
      (source) => source?.includes('uWorldTransformMatrix') === false,
    )
  );
}

/** Particles would be uploaded again for every view. */
export function uploadParticlesOnce(renderer: Renderer, overrides: Overrides): void {
  const pipe = renderer.renderPipes.particle;
  if (!pipe) return;
  overrides.wrap(pipe, 'execute', (execute, container) => {
    execute(container);
    overrides.set(pipe.getBuffers(container), 'update', () => {});
  });
}

interface TilemapPipe {
  execute(instruction: { tilemap: Container }): void;
}

/**
 * `@pixi/tilemap` 5 multiplies a tilemap's `worldTransform` by the transform of the render group that began last,
 * and so applies the camera twice. This begins the tilemap's own group again, and gives it the transform within that.
 */
export function placeTilemaps(renderer: Renderer, overrides: Overrides): void {
  const pipe = (renderer.renderPipes as { tilemap?: TilemapPipe }).tilemap;
  if (!pipe) return;
  overrides.wrap(pipe, 'execute', (execute, instruction) => {
    const { tilemap } = instruction;
    if (!tilemap) return execute(instruction);
    renderer.globalUniforms.push({});
    execute({ tilemap: Object.create(tilemap, { worldTransform: { value: tilemap.groupTransform } }) });
    renderer.globalUniforms.pop();
  });
}
