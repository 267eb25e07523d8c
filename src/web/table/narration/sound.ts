import { effect } from '@preact/signals';
import { statusOf, type TableState } from '../../session/mode.js';
import type { Session } from '../../session/session.js';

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

/** A sound only ever repeats what the page shows and says. */
export function playSounds({ table, messages, settings }: Session): void {
  let audio: AudioContext | undefined;
  let before = table.peek();
  effect(() => {
    const tune = messages.reply.value?.tone === 'warning' ? TUNES.refusal : tuneOfMove(before, table.value);
    before = table.value;
    if (!settings.peek().sound || !tune) return;
    audio ??= new AudioContext();
    playTune(audio, tune);
  });
}

function tuneOfMove(before: TableState, now: TableState): readonly number[] | undefined {
  const [{ game, history }, status] = [now, statusOf(now)];
  if (game !== before.game || history.at !== before.history.at + 1) return undefined;
  if (status !== 'playing') return status === 'won' ? TUNES.win : TUNES.loss;
  return typeof history.steps[history.at - 1].move === 'string' ? TUNES.turn : TUNES.take;
}

function playTune(audio: AudioContext, tune: readonly number[]): void {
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
