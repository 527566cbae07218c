/** Four players, far apart and askew so that their dividers slant. Each is a white square on a floor of their own. */
export const party = [
  { x: -3000, y: -1000, color: '#ff0000' },
  { x: 1500, y: -3000, color: '#00ff00' },
  { x: 3000, y: 1500, color: '#0000ff' },
  { x: -1000, y: 3000, color: '#ffff00' },
];
export const [playerSize, floorSize] = [20, 2000];
export const size = { width: 400, height: 300 };
export const rig = { distance: 100, height: 300 };

/** Hands the split screen to the test. */
export function show(split: { readonly frame: object } | null): void {
  Object.assign(window, { split, party });
}
