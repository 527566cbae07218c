import { inject } from 'vitest';
import { openPage } from '../../support/browser.js';

/** Opens a path among the examples, as `openPage` does. */
export const open = (path, options) => openPage(inject('examplesAddress') + path, options);
