import { testBadInput } from './bad-input.js';
import { testClicks } from './clicks.js';
import type { Driver } from './driver.js';
import { testEndurance } from './endurance.js';
import { testLifecycle } from './lifecycle.js';
import { testPictures } from './pictures.js';

/** What every adapter must do, on its real engine. */
export function testConformance(driver: Driver): void {
  testPictures(driver);
  testClicks(driver);
  testLifecycle(driver);
  testEndurance(driver);
  testBadInput(driver);
}
