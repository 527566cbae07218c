// Start the sound. The purple beacon plays once for everybody: as loud as the nearest player
// hears it, and from their side of the screen.
import { Hearing } from 'couchcam';
import { drawDisc, game, startAt } from '../game.js';

startAt(2);
const beacon = { x: 320, y: 40 };
const hearing = new Hearing({ range: 1200 });

const audio = new AudioContext();
const tone = new OscillatorNode(audio, { type: 'triangle', frequency: 220 });
const volume = new GainNode(audio, { gain: 0 });
const panner = new StereoPannerNode(audio);
tone.connect(volume).connect(panner).connect(audio.destination);
tone.start();
void audio.suspend();

// Browsers play no sound before a click.
const button = document.createElement('button');
button.onclick = () => (audio.state === 'running' ? audio.suspend() : audio.resume());
audio.onstatechange = () =>
  (button.textContent = `${audio.state === 'running' ? 'Stop' : 'Start'} the sound`);
button.textContent = 'Start the sound';
const meter = Object.assign(document.createElement('output'), { ariaLive: 'off' });
document.getElementById('instructions')!.after(button, meter);

game.afterRender = (frame) => {
  const { gain, pan } = hearing.hear(frame, beacon);
  volume.gain.setTargetAtTime(0.2 * gain, audio.currentTime, 0.03);
  panner.pan.setTargetAtTime(pan, audio.currentTime, 0.03);
  meter.value = ` gain ${gain.toFixed(2)}, pan ${pan.toFixed(2)}`;
};

game.drawThings = () => {
  for (const radius of [24, 70, 120]) drawDisc(beacon, radius, '#7a2fd050');
};
