import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import which from 'which';

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function find() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file`);
  if (chosen) return chosen;
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  return commands.map((command) => which.sync(command, { nothrow: true })).find(Boolean);
}

function install() {
  const debian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const command =
    debian && process.getuid() === 0
      ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium'
      : 'npx playwright install --no-shell chromium';
  console.log(`No Chromium or Chrome was found (CHROME_PATH can name one). Installing it with: ${command}`);
  execSync(command, { stdio: 'inherit' });
  return find();
}

/** Playwright's options for a Chromium that draws WebGL and WebGPU in software, the same on every machine. */
export function launchOptions() {
  return {
    executablePath: find() ?? install(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--enable-unsafe-webgpu',
      '--enable-features=Vulkan',
      '--use-vulkan=swiftshader',
      // Canvas 2D on an emulated GPU is many times slower than on the processor.
      '--disable-accelerated-2d-canvas',
      // Tests of leaks collect garbage themselves.
      '--js-flags=--expose-gc',
    ],
  };
}
