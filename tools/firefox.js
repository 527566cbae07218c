import { defineBrowserProvider } from '@vitest/browser';
import which from 'which';

function findFirefox() {
  const found = ['firefox-esr', 'firefox']
    .map((command) => which.sync(command, { nothrow: true }))
    .find(Boolean);
  if (!found) throw new Error('Neither firefox-esr nor firefox is on the PATH');
  return found;
}

/** Runs Vitest in the machine's own Firefox. Playwright needs a patched build, and Puppeteer does not. */
export const firefox = defineBrowserProvider({
  name: 'puppeteer',
  supportedBrowser: ['firefox'],
  providerFactory({ config }) {
    let browser, page;
    return {
      name: 'puppeteer',
      supportsParallelism: false,
      async openPage(_session, address) {
        const { launch } = await import('puppeteer-core');
        browser ??= await launch({
          browser: 'firefox',
          executablePath: findFirefox(),
          defaultViewport: config.browser.viewport,
          extraPrefsFirefox: {
            'webgl.force-enabled': true,
            // Tests of leaks collect garbage themselves.
            'dom.testing.testutils.enabled': true,
          },
        });
        page = await browser.newPage();
        await page.goto(address, { timeout: 0 });
      },
      getCommandsContext: () => ({ page }),
      close: () => browser?.close(),
    };
  },
});
