import { counted } from '../../util/words.js';

/** Never rounds a few to none, or most to all. */
export function percent(part: number, whole: number): string {
  const rounded = Math.round((100 * part) / whole);
  if (rounded === 0 && part > 0) return 'under 1%';
  return rounded === 100 && part < whole ? 'over 99%' : `${rounded}%`;
}

/** A rate as a person would say it: `about 1 game in 50`, `about 3 games in 5`, `nearly every game`. */
export function oneIn(rate: number): string {
  if (rate <= 0) return 'hardly any game';
  if (rate >= 0.95) return 'nearly every game';
  if (rate < 0.22) {
    const games = 1 / rate;
    // A round number is easier to hold, and "about" covers the difference.
    const scale = 10 ** Math.floor(Math.log10(games));
    const step = games < 3 * scale ? Math.max(1, scale / 10) : games < 10 ? 1 : scale / 2;
    return `about 1 game in ${(Math.round(games / step) * step).toLocaleString('en-GB')}`;
  }
  const miss = (of: number): number => Math.abs(Math.round(rate * of) / of - rate);
  const of = [2, 3, 4, 5, 10].reduce((best, next) => (miss(next) < miss(best) - 1e-9 ? next : best));
  const won = Math.round(rate * of);
  return `about ${counted(won, 'game')} in ${of}`;
}
