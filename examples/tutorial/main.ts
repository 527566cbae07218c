import { CanvasSplitScreen } from 'couchcam/canvas';

// game.js is the tutorial's code, word for word. There, a script tag defines this global.
Object.assign(window, { couchcam: { CanvasSplitScreen } });
await import('./game.js');
