// All that the adapter takes from three.js. Each name must be in every old revision too, or the adapter would fail to
// load there, and could not say which revisions it needs. So constants are written out.
export {
  BufferGeometry,
  Color,
  DepthTexture,
  Frustum,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Layers,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  PerspectiveCamera,
  Plane,
  REVISION,
  Scene,
  ShaderMaterial,
  Vector2,
  Vector3,
  Vector4,
  WebGLRenderTarget,
} from 'three';

export const AlwaysDepth = 1;
export const CustomBlending = 5;
export const DoubleSide = 2;
export const LessEqualDepth = 3;
export const LinearSRGBColorSpace = 'srgb-linear';
export const NeverDepth = 0;
export const NoBlending = 0;
export const NoColorSpace = '';
export const NoToneMapping = 0;
export const OneFactor = 201;
export const RGBAFormat = 1023;
export const RGBFormat = 1022;
export const SRGBColorSpace = 'srgb';
export const UnsignedByteType = 1009;
export const VSMShadowMap = 3;
export const WebGLCoordinateSystem = 2000;
