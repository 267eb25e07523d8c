import { effect } from '@preact/signals';
import { reply } from '../../session/messages.js';
import { status, type Table, table } from '../../session/mode.js';
import { settings } from '../../session/settings.js';

/** Pitches in hertz, played one after another. */
const TUNES = {
  turn: [392],
  take: [523, 659],
  refusal: [220],
  win: [523, 659, 784, 1047],
  loss: [392, 330, 262],
} as const;
const VOLUME = 0.05;
const SECONDS_APART = 0.09;
const SECONDS_TO_FADE = 0.22;

let audio: AudioContext | undefined;

/** A sound only ever repeats what the page shows and says. */
export function playSounds(): void {
  let before = table.peek();
  effect(() => {
    const tune = reply.value?.tone === 'warning' ? TUNES.refusal : tuneOfMove(before, table.value);
    before = table.value;
    if (settings.peek().sound && tune) play(tune);
  });
}

function tuneOfMove(before: Table, { game, history }: Table): readonly number[] | undefined {
  if (game !== before.game || history.at !== before.history.at + 1) return undefined;
  if (status.value !== 'playing') return status.value === 'won' ? TUNES.win : TUNES.loss;
  return typeof history.steps[history.at - 1].move === 'string' ? TUNES.turn : TUNES.take;
}

function play(tune: readonly number[]): void {
  audio ??= new AudioContext();
  // A phone suspends it whenever the page is out of sight. If it stays so, there is just no sound.
  audio.resume().catch(() => undefined);
  for (const [index, frequency] of tune.entries()) {
    const start = audio.currentTime + index * SECONDS_APART;
    const tone = new OscillatorNode(audio, { frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
    loudness.gain.exponentialRampToValueAtTime(VOLUME / 100, start + SECONDS_TO_FADE);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + SECONDS_TO_FADE);
  }
}
