import type * as Couchcam from 'couchcam';

type Matrices = { viewMatrix: number[]; projectionMatrix: number[] };

declare global {
  const canvas: HTMLCanvasElement, players: Couchcam.Point3[];
  const things: (Couchcam.Rect & { draw(context: CanvasRenderingContext2D): void })[];
  const meshes: {
    bounds: { min: Couchcam.Point3; max: Couchcam.Point3 };
    draw(gl: WebGL2RenderingContext, viewMatrix: number[], projectionMatrix: number[]): void;
  }[];
  function drawHud(context: CanvasRenderingContext2D): void;

  // What one snippet of the page takes from another.
  function matricesOf(camera: Couchcam.Camera3D, screen: Couchcam.Size): Matrices;
  function trianglePainter(gl: WebGL2RenderingContext): (corners: number[]) => void;
  class ContextSplitScreen<Player> {
    constructor(options: Partial<Couchcam.SplitScreenOptions<Player>>, size: Couchcam.Size);
    render(
      context: CanvasRenderingContext2D,
      deltaSeconds: number,
      drawWorld: (view: Couchcam.View<Player>) => void,
    ): void;
  }
  class WebGLSplitScreen<Player> {
    constructor(gl: WebGL2RenderingContext, options: Partial<Couchcam.SplitScreen3DOptions<Player>>);
    render(
      deltaSeconds: number,
      drawScene: (matrices: Matrices, view: Couchcam.View3D<Player>) => void,
    ): void;
  }
}
