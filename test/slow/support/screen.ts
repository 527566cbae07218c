import sharp from 'sharp';
import { preview } from 'vite';
import { expect, onTestFinished } from 'vitest';
import { party, size } from '../games/party.js';

/** Serves a folder's files as they are, until the test ends. Returns its address. */
export async function serve(folder) {
  const server = await preview({
    root: folder,
    configFile: false,
    appType: 'mpa',
    logLevel: 'silent',
    build: { outDir: '.' },
    preview: { port: 0 },
  });
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}

/** Runs in the page: the colour that belongs at each player, and at points all over that are clear of any edge. */
function wantedColors() {
  const { frame, players } = split;
  const marks = players.map((player) => {
    const { x, y } = frame
      .viewOf(player)
      .worldToScreen(player.isObject3D || player.getScene ? player.position : player);
    return { x, y, color: '#ffffff' };
  });
  const floors = [];
  for (let y = 6; y < frame.height - 6; y += 5) {
    for (let x = 6; x < frame.width - 6; x += 5) {
      const view = frame.viewAt({ x, y });
      const isClear =
        [-5, 5].every((dx) => [-5, 5].every((dy) => frame.viewAt({ x: x + dx, y: y + dy }) === view)) &&
        marks.every((mark) => Math.hypot(mark.x - x, mark.y - y) > 25);
      if (isClear) floors.push({ x, y, color: window.party[players.indexOf(view.players[0])].color });
    }
  }
  return [...marks, ...floors];
}

/** Expects a screenshot to show four slanted views, each with its own player on its own floor. */
export async function expectFourWaySplit({ page, problems }) {
  const patiently = { timeout: 60_000, interval: 200 };
  const hasStarted = () => page.evaluate(() => window.split?.frame?.views.length === 4);
  await expect.poll(async () => problems.length > 0 || hasStarted(), patiently).toBe(true);
  expect(problems).toEqual([]);
  expect(await page.evaluate(() => split.frame.views.some((view) => view.rectangular))).toBe(false);

  let wanted;
  // Engines compile their shaders in their own time.
  const wrongPoints = async () => {
    wanted = await page.evaluate(wantedColors);
    const shot = await page.screenshot({ clip: { x: 0, y: 0, ...size } });
    const pixels = await sharp(shot).removeAlpha().raw().toBuffer();
    return wanted.filter(({ x, y, color }) => {
      const at = 3 * (Math.floor(y) * size.width + Math.floor(x));
      return Buffer.from(color.slice(1), 'hex').some(
        (level, channel) => Math.abs(level - pixels[at + channel]) > 2,
      );
    }).length;
  };
  await expect.poll(wrongPoints, patiently).toBe(0);
  for (const player of party)
    expect(wanted.filter(({ color }) => color === player.color).length).toBeGreaterThan(600);
  expect(problems).toEqual([]);
}
