import { chromium } from 'playwright';
import { launchOptions } from '../../tools/chromium.js';

/** Starts the one browser that `openPage` uses in every file. */
export default async function launchBrowser({ provide }) {
  const { executablePath, args } = launchOptions();
  // These pages animate, and an emulated GPU is slow to put each frame on the screen.
  const server = await chromium.launchServer({
    executablePath,
    args: [...args, '--disable-gpu-compositing'],
    host: '127.0.0.1',
  });
  provide('browserAddress', server.wsEndpoint());
  return () => server.close();
}
