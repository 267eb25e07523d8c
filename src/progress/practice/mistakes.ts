import type { Day } from '../../util/days.js';
import type { PracticeOf } from './records.js';

export type MistakeEvent = PracticeOf<'mistake'>;

export interface OpenMistake {
  readonly link: string;
  /** Solving it today would put it away. */
  readonly isDue: boolean;
  readonly wasTriedToday: boolean;
}

export function mistakeEvent(link: string, event: MistakeEvent['event'], at: number, day: Day): MistakeEvent {
  return { id: `mistake ${event} ${day} ${link}`, at, kind: 'mistake', link, event, day };
}

const NEVER: Day = '';
const later = (first: Day, second: Day): Day => (first > second ? first : second);

/** Those not yet solved on a later day than they were made or last failed. The due come first, then the untried. */
export function openMistakes(events: readonly MistakeEvent[], today: Day): OpenMistake[] {
  const latest = new Map<string, Record<MistakeEvent['event'], Day>>();
  for (const { link, event, day } of events) {
    const days = latest.get(link) ?? { made: NEVER, failed: NEVER, solved: NEVER };
    latest.set(link, { ...days, [event]: later(days[event], day) });
  }
  const rank = ({ isDue, wasTriedToday }: OpenMistake): number => (isDue ? 0 : wasTriedToday ? 2 : 1);
  return [...latest]
    .filter(([, { made, failed, solved }]) => solved <= later(made, failed))
    .map(([link, { made, failed, solved }]) => ({
      link,
      isDue: today > later(made, failed),
      wasTriedToday: today === later(failed, solved),
    }))
    .sort((first, second) => rank(first) - rank(second));
}
