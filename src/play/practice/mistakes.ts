import * as v from 'valibot';
import { Count, PracticeFields } from '../save-format.js';

export const MistakeSchema = v.object({
  ...PracticeFields,
  kind: v.literal('mistake'),
  /** The game, up to and with the move that lost it. */
  link: v.string(),
  /** Asking for the answer is failing. */
  event: v.picklist(['made', 'failed', 'solved']),
  /** By the player's calendar at the time, as YYYYMMDD, so that a journey does not move it. */
  day: Count,
});

export type MistakeEvent = Readonly<v.InferOutput<typeof MistakeSchema>>;

export interface OpenMistake {
  readonly link: string;
  /** Solving it today would put it away. */
  readonly isDue: boolean;
  readonly wasTriedToday: boolean;
}

export function mistakeEvent(
  link: string,
  event: MistakeEvent['event'],
  at: number,
  day: number,
): MistakeEvent {
  return { id: `mistake ${event} ${day} ${link}`, at, kind: 'mistake', link, event, day };
}

/** Those not yet solved on a later day than they were made or last failed. The due come first, then the untried. */
export function openMistakes(events: readonly MistakeEvent[], today: number): OpenMistake[] {
  const latest = new Map<string, Record<MistakeEvent['event'], number>>();
  for (const { link, event, day } of events) {
    const days = latest.get(link) ?? { made: 0, failed: 0, solved: 0 };
    latest.set(link, { ...days, [event]: Math.max(days[event], day) });
  }
  const rank = ({ isDue, wasTriedToday }: OpenMistake): number => (isDue ? 0 : wasTriedToday ? 2 : 1);
  return [...latest]
    .filter(([, { made, failed, solved }]) => solved <= Math.max(made, failed))
    .map(([link, { made, failed, solved }]) => ({
      link,
      isDue: today > Math.max(made, failed),
      wasTriedToday: today === Math.max(failed, solved),
    }))
    .sort((first, second) => rank(first) - rank(second));
}
