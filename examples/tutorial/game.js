const field = { x: 0, y: 0, width: 3000, height: 2000 };
const placeInField = () => ({ x: Math.random() * field.width, y: Math.random() * field.height });
const coins = Array.from({ length: 40 }, placeInField);
const players = [
  { x: 1400, y: 900, color: 'tomato', score: 0 },
  { x: 1600, y: 900, color: 'deepskyblue', score: 0 },
  { x: 1400, y: 1100, color: 'orchid', score: 0 },
  { x: 1600, y: 1100, color: 'white', score: 0 },
];

function drawDisc(context, { x, y }, radius, color) {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

function drawWorld(context) {
  // Checks on the grass, so that you can see yourself move.
  context.fillStyle = '#3d7a4a';
  for (let y = 0; y < field.height; y += 200) {
    for (let x = y % 400; x < field.width; x += 400) context.fillRect(x, y, 200, 200);
  }
  for (const coin of coins) drawDisc(context, coin, 12, 'gold');
  context.font = 'bold 24px sans-serif';
  context.textAlign = 'center';
  for (const player of split.players) {
    drawDisc(context, player, 24, player.color);
    context.fillStyle = 'black';
    context.fillText(player.score, player.x, player.y + 8);
  }
}

const split = new couchcam.CanvasSplitScreen(document.querySelector('canvas').getContext('2d'), {
  players: players.slice(0, 2),
  worldHeight: 800, // The screen shows 800 units from top to bottom, whatever its size.
  bounds: field, // No view shows what lies outside the field.
  background: '#468a55',
  drawWorld,
});

const gameSteps = []; // What to do on each frame. We fill this in below.
let lastTime;
requestAnimationFrame(function loop(time) {
  const seconds = Math.min((time - (lastTime ?? time)) / 1000, 0.1);
  lastTime = time;
  for (const step of gameSteps) step(seconds);
  split.render(seconds);
  requestAnimationFrame(loop);
});

players[0].keys = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];
players[1].keys = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];

const held = new Set();
addEventListener('keydown', (event) => held.add(event.code));
addEventListener('keyup', (event) => held.delete(event.code));
addEventListener('blur', () => held.clear());

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

gameSteps.push(function move(seconds) {
  for (const player of split.players) {
    const [up = 0, left = 0, down = 0, right = 0] = player.keys?.map((key) => held.has(key)) ?? [];
    // The stick comes in the next step.
    const x = right - left + (player.stick?.x ?? 0);
    const y = down - up + (player.stick?.y ?? 0);
    const stride = (450 * seconds) / Math.max(1, Math.hypot(x, y));
    player.x = clamp(player.x + x * stride, 24, field.width - 24);
    player.y = clamp(player.y + y * stride, 24, field.height - 24);

    for (const coin of coins) {
      if (Math.hypot(coin.x - player.x, coin.y - player.y) > 36) continue;
      player.score++;
      Object.assign(coin, placeInField());
    }
  }
});

function connectedPads() {
  try {
    return navigator.getGamepads?.().filter((pad) => pad?.connected) ?? [];
  } catch (error) {
    // In a frame that is not allowed gamepads, the keyboard should still work.
    if (error.name === 'SecurityError') return [];
    throw error;
  }
}

function stickOf(pad) {
  const [x = 0, y = 0] = pad.axes;
  if (Math.hypot(x, y) > 0.2) return { x, y }; // A stick at rest is never quite at 0.
  // Only on a pad with the standard mapping are buttons 12 to 15 known to be the direction pad.
  const isPressed = (button) => pad.mapping === 'standard' && Boolean(pad.buttons[button]?.pressed);
  return { x: isPressed(15) - isPressed(14), y: isPressed(13) - isPressed(12) };
}

gameSteps.push(function readPads() {
  const pads = connectedPads();
  for (const pad of pads) {
    const isTaken = players.some((player) => player.padIndex === pad.index);
    const newcomer = players.find((player) => player.padIndex === undefined);
    if (isTaken || !newcomer || !pad.buttons.some((button) => button.pressed)) continue;
    newcomer.padIndex = pad.index;
    if (!newcomer.keys) split.addPlayer(newcomer);
  }
  for (const player of split.players) {
    const pad = pads.find((pad) => pad.index === player.padIndex);
    player.stick = pad && stickOf(pad);
    if (pad) continue;
    player.padIndex = undefined;
    if (!player.keys) split.removePlayer(player);
  }
});

split.configure({
  follow: { smoothing: 0.15, lookAhead: 0.3 },
  divider: { width: 6, colorOf: (player) => player.color },
});

let isGrid = false;
addEventListener('keydown', (event) => {
  if (event.code !== 'KeyL' || event.repeat) return;
  isGrid = !isGrid;
  split.configure({ layout: isGrid ? 'grid' : 'voronoi' });
});
