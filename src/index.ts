export { SplitScreen } from './split-screen.js';
export { SplitScreen3D } from './split-screen-3d.js';
export { bisector, clipPolygon, intersectSegment, sideOf, voronoiCells } from './geometry/bisector.js';
export { Hearing } from './services/hearing.js';
export { HudLayout } from './services/hud.js';
export { Indicators } from './services/indicators.js';
export { pictureRect } from './services/picture-rect.js';
export { PointerRouter } from './services/pointer.js';
export { sees } from './services/visibility.js';

export type { Inspection } from './inspection.js';
export type {
  Camera,
  Camera3D,
  Divider,
  Frame,
  Frame3D,
  Line,
  LineStyle,
  Ray,
  ScreenView,
  Transform,
  View,
  View3D,
} from './views/types.js';
export type { Bisector } from './geometry/bisector.js';
export type { Point, Point3, Polygon, Rect, Size } from './geometry/types.js';
export type {
  CommonOptions,
  Corner,
  CustomLayout,
  Inset,
  InsetStyle,
  LayoutName,
  LayoutScreen,
  Positioned2D,
  Slot,
  SplitScreenOptions,
} from './options/types.js';
export type {
  FocusOptions3D,
  Inset3D,
  OwnCamera,
  Positioned3D,
  Rig,
  RigPose,
  SplitScreen3DOptions,
} from './options/types-3d.js';
export type {
  Bounds3D,
  ByPlayer,
  CameraOptions,
  DividerStyle,
  Focus,
  FocusOptions,
  Follow,
  Shake,
} from './options/camera-types.js';
export type { SplitScreenEvent, SplitScreenEventName } from './events.js';
export type { HearingOptions, Sound } from './services/hearing.js';
export type { HudCorner, HudOptions, HudSize } from './services/hud-options.js';
export type { Hud } from './services/hud-panel.js';
export type { Indicator, IndicatorOptions } from './services/indicators.js';
export type { SafeArea } from './services/obstacles.js';
export type { PageCanvas } from './services/picture-rect.js';
export type { PointerHit, PointerLike } from './services/pointer.js';
export type { AnyFrame, AnyView, Positioned } from './services/positions.js';
export type { Shape, Shape3D } from './services/visibility.js';
export type { Changes } from './options/changes.js';
