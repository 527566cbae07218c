// Click to start the sound. The beacon plays once, however many players are near it.
import { Hearing } from 'couchcam';
import { canvas, drawDisc, game } from '../game.js';

const beacon = { x: 250, y: 0 };
const hearing = new Hearing({ range: 1200 });

const audio = new AudioContext();
const tone = new OscillatorNode(audio, { type: 'triangle', frequency: 220 });
const volume = new GainNode(audio, { gain: 0 });
const panner = new StereoPannerNode(audio);
tone.connect(volume).connect(panner).connect(audio.destination);
canvas.addEventListener('click', () => audio.resume().then(() => tone.start()), { once: true });

game.afterRender = (frame) => {
  const { gain, pan } = hearing.hear(frame, beacon);
  volume.gain.setTargetAtTime(0.2 * gain, audio.currentTime, 0.03);
  panner.pan.setTargetAtTime(pan, audio.currentTime, 0.03);
  // The same, for the eye.
  drawDisc({ x: frame.width / 2 + 120 * pan, y: frame.height - 40 }, 4 + 24 * gain, '#7a2fd0');
};

game.drawThings = () => {
  for (const radius of [24, 70, 120]) drawDisc(beacon, radius, '#7a2fd050');
};
