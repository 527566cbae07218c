import type { Point, Point3, Rect } from '../geometry/types.js';
import { RADIANS, Vector, type Vector3 } from '../geometry/vector.js';
import type { Inset, SplitScreenOptions } from '../options/types.js';
import type { ReadOnly } from '../support/read-only.js';
import { LiveView2D } from '../views/view-2d.js';
import { EasedValue } from './eased-value.js';
import type { CameraPose, Orientation, Projection, Update } from './projection.js';

type Options = Pick<SplitScreenOptions<never>, 'zoom' | 'worldHeight' | 'yUp' | 'rotation' | 'rotationOf'>;

const centre = new Vector();

/** The camera of a 2D world. */
export class Projection2D implements Projection<LiveView2D> {
  pixelsPerUnit = 1;
  readonly depthScale = 0;
  readonly foreshortening = 0;
  readonly confines = 'view';
  private options: Options = {};
  private zoom = 1;
  private worldHeight = 0;
  private cosine = 1;
  private sine = 0;
  /** -1 when y is up. */
  private down = 1;
  private readonly logZoom = new EasedValue();
  private readonly rotation = new EasedValue();

  configure(options: Options): void {
    this.options = options;
    this.zoom = options.zoom ?? 1;
    this.worldHeight = options.worldHeight ?? 0;
    this.down = options.yUp ? -1 : 1;
    this.rotation.target = (options.rotation ?? 0) * RADIANS;
    this.rotation.wrap();
  }

  advance(update: Update): void {
    const { pixelSize } = update.settings;
    let zoom = this.worldHeight > 0 ? update.screen.height / this.worldHeight : this.zoom;
    if (this.worldHeight > 0 && pixelSize > 0) zoom = Math.max(1, Math.round(zoom * pixelSize)) / pixelSize;
    this.logZoom.target = Math.log(zoom);
    this.logZoom.advance(update);
    this.rotation.advance(update);
    this.pixelsPerUnit = zoom * Math.exp(this.logZoom.offset.value);
    this.cosine = Math.cos(this.rotation.value);
    this.sine = Math.sin(this.rotation.value);
  }

  positionIn(subject: object): unknown {
    return subject;
  }

  readPosition(position: unknown, out: Vector3): void {
    const { x, y } = position as Point;
    // Arithmetic would read null as 0.
    const isValid = typeof x === 'number' && typeof y === 'number';
    out.x = isValid ? x : NaN;
    out.y = isValid ? y : NaN;
    out.z = 0;
  }

  readBounds(bounds: object, out: Float64Array): void {
    const { x, y, width, height } = bounds as Rect;
    out[0] = x;
    out[1] = x + width;
    out[2] = y;
    out[3] = y + height;
    out[4] = out[5] = 0;
  }

  orient(out: Orientation, player: object | undefined, isNew: boolean, update: Update): void {
    const { axisX, axisY } = out;
    if (player && (this.options.rotationOf || out.turnWeight > 0)) this.turn(out, player, isNew, update);
    axisX.x = out.turn === 0 ? this.cosine : Math.cos(this.rotation.value + out.turn);
    axisY.x = out.turn === 0 ? this.sine : Math.sin(this.rotation.value + out.turn);
    axisX.y = -axisY.x * this.down;
    axisY.y = axisX.x * this.down;
  }

  /** A player's own rotation is followed exactly, but fades in and out as they gain and lose it. */
  private turn(out: Orientation, player: object, isNew: boolean, update: Update): void {
    const own = update.settings.hasOwnCameras ? this.options.rotationOf?.(player as never) : undefined;
    const fade = isNew ? 1 : update.fade;
    if (own !== undefined && Number.isFinite(own)) {
      const turn = own * RADIANS - this.rotation.value;
      const nearest = out.turnWeight > 0 && out.turnWeight < 1 ? out.ownTurn : 0;
      out.ownTurn = turn + 2 * Math.PI * Math.round((nearest - turn) / (2 * Math.PI));
    }
    const weight = Math.max(0, Math.min(1, out.turnWeight + (own === undefined ? -fade : fade)));
    out.turnWeight = weight;
    out.turn = out.ownTurn * weight * weight * (3 - 2 * weight);
  }

  project({ x, y }: Readonly<Point3>, out: Vector3): void {
    out.x = (x * this.cosine + y * this.sine) * this.pixelsPerUnit;
    out.y = (y * this.cosine - x * this.sine) * this.pixelsPerUnit * this.down;
    out.z = 0;
  }

  projectFor({ axisX, axisY }: ReadOnly<Orientation>, vector: Vector3): void {
    const x = vector.x * this.pixelsPerUnit;
    const y = vector.y * this.pixelsPerUnit;
    vector.x = x * axisX.x + y * axisY.x;
    vector.y = x * axisX.y + y * axisY.y;
  }

  unprojectFor({ axisX, axisY }: ReadOnly<Orientation>, vector: Vector3): void {
    const { x, y } = vector;
    vector.x = (x * axisX.x + y * axisX.y) / this.pixelsPerUnit;
    vector.y = (x * axisY.x + y * axisY.y) / this.pixelsPerUnit;
  }

  createView(id: number): LiveView2D {
    return new LiveView2D(id);
  }

  aim(view: LiveView2D, pose: CameraPose, { screen, settings }: Update): void {
    const { camera, transform } = view;
    const { position, target, placement } = pose.members.items[0];
    const { world } = target;
    const { turn } = target.orientation;
    const inset = target.inset?.options as Inset | undefined;
    const usual = inset?.zoom ?? this.pixelsPerUnit * pose.scale;
    const zoom = inset?.worldHeight ? placement.slot.height / inset.worldHeight : usual;
    camera.zoom = zoom;
    camera.rotation = this.rotation.value + turn;
    transform.a = zoom * (turn === 0 ? this.cosine : Math.cos(camera.rotation));
    transform.c = zoom * (turn === 0 ? this.sine : Math.sin(camera.rotation));
    // Adding 0 turns -0 into 0.
    transform.b = -transform.c * this.down + 0;
    transform.d = transform.a * this.down;
    const x = position.x - transform.a * world.x - transform.c * world.y;
    const y = position.y - transform.b * world.x - transform.d * world.y;
    transform.e = settings.pixelSize > 0 ? Math.round(x) + 0 : x;
    transform.f = settings.pixelSize > 0 ? Math.round(y) + 0 : y;
    centre.x = screen.width / 2;
    centre.y = screen.height / 2;
    view.screenToWorld(centre, camera);
  }
}
