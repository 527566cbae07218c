import { type Frame, Hearing } from 'couchcam';
import type { Duck } from './rules/ducks.js';
import type { GameEvent } from './rules/game.js';

interface Voice {
  readonly wave: OscillatorType;
  /** In hertz, one after another. */
  readonly notes: number[];
  /** What each note's pitch is multiplied by as it sounds. */
  readonly slide: number;
  readonly secondsEach: number;
  readonly volume: number;
}

const voices: Record<GameEvent['kind'] | 'peep', Voice> = {
  peep: { wave: 'sine', notes: [2100, 2300], slide: 1.25, secondsEach: 0.07, volume: 0.07 },
  found: { wave: 'sine', notes: [1300, 1750], slide: 1.2, secondsEach: 0.08, volume: 0.1 },
  rescued: { wave: 'triangle', notes: [784, 1047], slide: 1, secondsEach: 0.12, volume: 0.07 },
  quack: { wave: 'sawtooth', notes: [420, 380], slide: 0.6, secondsEach: 0.1, volume: 0.12 },
  warning: { wave: 'triangle', notes: [147, 156], slide: 1, secondsEach: 0.2, volume: 0.3 },
  bite: { wave: 'square', notes: [220], slide: 0.2, secondsEach: 0.35, volume: 0.16 },
  respawn: { wave: 'sine', notes: [260], slide: 3, secondsEach: 0.16, volume: 0.08 },
  brood: { wave: 'triangle', notes: [523, 659, 784], slide: 1, secondsEach: 0.16, volume: 0.25 },
  won: {
    wave: 'triangle',
    notes: [523, 659, 784, 1047, 784, 1047],
    slide: 1,
    secondsEach: 0.18,
    volume: 0.25,
  },
  lost: { wave: 'triangle', notes: [392, 330, 262, 196], slide: 0.97, secondsEach: 0.35, volume: 0.25 },
};

/** Plays each sound once, as loud as the nearest duck hears it, and from their side of the screen. */
export class Sound {
  isOn = true;
  readonly #hearing = new Hearing({ range: 1100, near: 250 });
  #audio: AudioContext | undefined;

  play(frame: Frame<Duck>, kind: keyof typeof voices, at: GameEvent['at']): void {
    // A browser refuses sound, and warns, until the visitor has pressed something.
    if (!this.isOn || !navigator.userActivation.hasBeenActive) return;
    const audio = (this.#audio ??= new AudioContext());
    if (audio.state !== 'running') return void audio.resume();
    const { gain, pan } = kind === 'lost' ? { gain: 1, pan: 0 } : this.#hearing.hear(frame, at);
    if (gain < 0.01) return;
    const { wave, notes, slide, secondsEach, volume } = voices[kind];
    const panner = new StereoPannerNode(audio, { pan });
    panner.connect(audio.destination);
    for (const [index, frequency] of notes.entries()) {
      const start = audio.currentTime + index * secondsEach;
      const end = start + secondsEach;
      const tone = new OscillatorNode(audio, { type: wave });
      const envelope = new GainNode(audio, { gain: 0 });
      tone.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(frequency * slide, end);
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(volume * gain, start + 0.01)
        .linearRampToValueAtTime(0, end);
      tone.connect(envelope).connect(panner);
      tone.start(start);
      tone.stop(end);
    }
  }
}
