import * as v from 'valibot';
import type { Day } from '../../util/days.js';
import { DaySchema, PracticeFields } from '../fields.js';

export const MistakeSchema = v.object({
  ...PracticeFields,
  kind: v.literal('mistake'),
  /** The game, up to and with the move that lost it. */
  link: v.string(),
  /** Asking for the answer is failing. */
  event: v.picklist(['made', 'failed', 'solved']),
  /** By the player's calendar at the time, so that a journey does not move it. */
  day: DaySchema,
});

export type MistakeEvent = Readonly<v.InferOutput<typeof MistakeSchema>>;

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
