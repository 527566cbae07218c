// These have three.js's values. Imported by name, they would stop an old three.js from loading before it is refused.
export const NoColorSpace = '';
export const SRGBColorSpace = 'srgb';
export const LinearSRGBColorSpace = 'srgb-linear';
export const WebGLCoordinateSystem = 2000;
export const RGBFormat = 1022;
