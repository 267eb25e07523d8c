import { SingleBar } from 'cli-progress';
import { grouped } from '../../util/words.js';
import { setStatusLine } from './streams.js';

export interface ProgressBar {
  update(deals: number): void;
  stop(): void;
}

const BAR_WIDTH = 20;

/** `total` is unknown for a file. */
export function startProgressBar(total: number | undefined): ProgressBar {
  const started = performance.now();
  const bar = new SingleBar({
    format: (_, { value }) => progressLine(value, total, (performance.now() - started) / 1000),
    clearOnComplete: true,
    // Otherwise the terminal's own wrapping is switched off, and a killed run would leave it so.
    linewrap: true,
    fps: 5,
  });
  let done = 0;
  const show = (): void => bar.start(total ?? Number.MAX_SAFE_INTEGER, done);
  show();
  setStatusLine({ show, hide: () => bar.stop() });
  return {
    update(deals): void {
      done = deals;
      bar.update(deals);
    },
    stop(): void {
      setStatusLine(undefined);
      bar.stop();
    },
  };
}

export function progressLine(deals: number, total: number | undefined, seconds: number): string {
  const rate = deals === 0 ? 0 : deals / seconds;
  const speed = `${grouped(Math.round(rate))} deals/s`;
  if (total === undefined) return `${grouped(deals)} deals, ${speed}`;
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * deals) / total)).padEnd(BAR_WIDTH, '░');
  const left = deals === 0 ? '' : `, ${duration((total - deals) / rate)} left`;
  return `${bar} ${Math.floor((100 * deals) / total)}%, ${speed}${left}`;
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  if (seconds < 6000) return `${Math.round(seconds / 60)} min`;
  return `${grouped(Math.round(seconds / 3600))} h`;
}
