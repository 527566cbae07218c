import type { Rect, Size } from '../geometry/types.js';
import { RADIANS, Vector } from '../geometry/vector.js';
import type { Inset, SplitScreenOptions } from '../options/types.js';
import { LiveView2D } from '../views/view-2d.js';
import { EasedValue } from './eased-value.js';
import type { Orientation } from './orientation.js';
import { Projection, type Area, type CameraPose, type Update } from './projection.js';

type Options = Pick<SplitScreenOptions<never>, 'zoom' | 'worldHeight' | 'yUp' | 'rotation' | 'rotationOf'>;

const centre = new Vector();

/** The camera of a 2D world. */
export class Projection2D extends Projection<LiveView2D> {
  readonly hasDepth = false;
  private options: Options = {};
  private zoom = 1;
  private worldHeight = 0;
  private readonly logZoom = new EasedValue();
  private readonly rotation = new EasedValue();

  configure(options: Options): boolean {
    const wasUp = this.up.y;
    this.options = options;
    this.zoom = options.zoom ?? 1;
    this.worldHeight = options.worldHeight ?? 0;
    this.up.y = options.yUp ? 1 : -1;
    this.rotation.target = (options.rotation ?? 0) * RADIANS;
    this.rotation.wrap();
    return this.up.y !== wasUp;
  }

  advance(update: Update): void {
    const { pixelSize } = update.settings;
    let zoom = this.worldHeight > 0 ? update.screen.height / this.worldHeight : this.zoom;
    if (this.worldHeight > 0 && pixelSize > 0) zoom = Math.max(1, Math.round(zoom * pixelSize)) / pixelSize;
    this.logZoom.target = Math.log(zoom);
    this.logZoom.advance(update);
    this.rotation.advance(update);
    this.pixelsPerUnit = zoom * Math.exp(this.logZoom.offset.value);
  }

  positionIn(found: { position?: unknown } | undefined): unknown {
    // Reading an x here would box it.
    return (found?.position && !('x' in found) ? found.position : found) ?? NaN;
  }

  readBounds(bounds: object, out: Float64Array): void {
    const { x, y, width, height } = bounds as Rect;
    out[0] = x;
    out[1] = x + width;
    out[2] = y;
    out[3] = y + height;
    out[4] = out[5] = 0;
  }

  readArea(place: Rect & { rotation?: unknown }, view: Size): Area | undefined {
    const { x, y, width, height } = place;
    // An engine's sprite has a size too, but its x and y need not be its corner.
    if (!(x + y + width + height < Infinity) || place.rotation !== undefined) return undefined;
    const cosine = Math.abs(Math.cos(this.rotation.value)) * this.pixelsPerUnit;
    const sine = Math.abs(Math.sin(this.rotation.value)) * this.pixelsPerUnit;
    const zoom = Math.min(
      view.width / (cosine * width + sine * height),
      view.height / (cosine * height + sine * width),
    );
    return { x: x + width / 2, y: y + height / 2, z: 0, zoom };
  }

  readCamera(_update: Update, out: Orientation, player: object | undefined): void {
    const own = player && this.options.rotationOf?.(player as never);
    out.isSteered = typeof own === 'number';
    if (own === undefined || !out.isSteered) out.turn.wanted = 0;
    else if (Number.isFinite(own)) out.turn.wanted = own * RADIANS - this.rotation.value;
  }

  orient({ axisX, axisY, turn }: Orientation): void {
    axisX.x = Math.cos(this.rotation.value + turn.value);
    axisY.x = Math.sin(this.rotation.value + turn.value);
    axisX.y = axisY.x * this.up.y;
    axisY.y = -axisX.x * this.up.y;
  }

  createView(id: number): LiveView2D {
    return new LiveView2D(id);
  }

  aim({ screen, settings }: Update, view: LiveView2D, pose: CameraPose): void {
    const { camera, transform } = view;
    const { position, target, placement } = pose.members[0];
    const { world } = target;
    const inset = target.inset?.options as Inset | undefined;
    const usual = inset?.zoom ?? this.pixelsPerUnit * pose.scale;
    const zoom = inset?.worldHeight ? placement.slot.height / inset.worldHeight : usual;
    camera.zoom = zoom;
    camera.rotation = this.rotation.value + target.orientation.turn.value;
    transform.a = zoom * Math.cos(camera.rotation);
    transform.c = zoom * Math.sin(camera.rotation);
    // Adding 0 turns -0 into 0.
    transform.b = transform.c * this.up.y + 0;
    transform.d = -transform.a * this.up.y;
    const x = position.x - transform.a * world.x - transform.c * world.y;
    const y = position.y - transform.b * world.x - transform.d * world.y;
    transform.e = settings.pixelSize > 0 ? Math.round(x) + 0 : x;
    transform.f = settings.pixelSize > 0 ? Math.round(y) + 0 : y;
    centre.x = screen.width / 2;
    centre.y = screen.height / 2;
    view.screenToWorld(centre, camera);
  }
}
