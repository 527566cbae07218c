import type { SplitScreen } from 'couchcam';

declare global {
  const split: SplitScreen;
}
