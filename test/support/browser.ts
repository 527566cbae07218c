import { chromium } from 'playwright';
import { afterAll, inject, onTestFinished } from 'vitest';

const browser = await chromium.connect(inject('browserAddress'));
afterAll(() => browser.close());

// A new page is a new window, which costs more than most tests. So those of a file take turns with this one.
const page = await browser.newPage({ deviceScaleFactor: inject('pixelRatio') });
let problems, requests;
page.on('request', (request) => requests.push(request.url()));
page.on('pageerror', (error) => problems.push(error.message));
page.on('console', (message) => {
  const isOurWarning = message.type() === 'warning' && message.text().includes('couchcam');
  if (message.type() === 'error' || isOurWarning) problems.push(message.text());
});

/** Opens an address until the test ends. Gives live lists of its requests, and of its errors and the library's warnings. */
export async function openPage(
  address,
  { viewport = { width: 800, height: 450 }, reducedMotion = null, initScript } = {},
) {
  [problems, requests] = [[], []];
  await page.setViewportSize(viewport);
  await page.emulateMedia({ reducedMotion });
  const script = initScript && (await page.addInitScript(initScript));
  onTestFinished(async () => {
    await script?.dispose();
    await page.goto('about:blank');
  });
  await page.goto(address);
  return { page, problems, requests };
}
