import { type Entry, rulesKey } from '../../../games/catalogue.js';
import { type Day, parseDay } from '../../../util/days.js';
import { AddendError } from '../../../util/errors.js';
import { consult } from '../../worker/client.js';
import { faultInWords, question } from '../../shared/advice/question.js';
import { dailyNumber, recogniseDaily } from '../../shared/dailies/dailies.js';
import { reply, say, selection } from '../../session/messages.js';
import type { Message } from '../../session/mode.js';
import { trail } from '../../session/routes.js';
import { dayName, localDay } from '../../shared/dailies/calendar-day.js';
import { promptly, withDatabase } from '../../storage/database.js';
import { waiting } from '../../storage/outbox.js';
import type { FoundDeal } from './new-deals.js';
import type { Play } from './play.js';

export { parseDailyLink } from '../../../links/daily-link.js';

/** It goes by the player's own calendar, so everyone has the same deal on the same date. */
export async function findDailyDeal({ rules }: Entry, day = localDay()): Promise<FoundDeal | undefined> {
  const number = await dailyNumber(rules, parseDay(day), (asked) =>
    trail.value.length > 0
      ? question('dailyDeal', rules, asked)
      : // When the page opens, there is no table to wait at.
        consult(new AbortController().signal, 'dailyDeal', rules, asked).catch((error) => {
          throw new AddendError('bad-option', faultInWords(error));
        }),
  );
  if (number === null)
    throw new AddendError(
      'bad-option',
      'No winnable deal turned up under these rules, so there is no daily one.',
    );
  return number === undefined ? undefined : { number, kind: 'daily', daily: day };
}

/** Says how a daily deal stands. One that came by its number is named once the worker has confirmed it. */
export async function introduce(opened: Play): Promise<void> {
  const shown = opened.table.peek();
  const greet = async (day: Day): Promise<void> => {
    const greeting = await greetingFor(opened, day);
    if (opened.table.peek() === shown && opened.status === 'playing') say(greeting, shown);
  };
  const known = opened.daily.peek() ?? (await recogniseDaily(opened.setup, Date.now()));
  opened.daily.value = known;
  if (known) return greet(known);
  recogniseDaily(opened.setup, Date.now(), new AbortController().signal).then((day) => {
    if (!day) return;
    opened.daily.value = day;
    // The player may have gone on meanwhile, and a greeting would take the place of their last action.
    const isIdle = trail.peek().at(-1)?.mode === opened && !reply.peek() && selection.peek().length === 0;
    if (isIdle) greet(day);
  });
}

/** Only the opening position is known to be winnable. To say as much of a later one, or not to, would be a verdict. */
async function greetingFor(opened: Play, day: Day): Promise<Message> {
  const name = `daily deal for ${dayName(day)}`;
  if (await hasBeenWon(opened))
    return { text: `You have won the ${name}. Play it again if you like.`, tone: 'good' };
  if (opened.history.at > 0) return { text: `The ${name}, as you left it.` };
  return { text: `The ${name}. It can be won${opened.history.steps.length > 0 ? ' from the start' : ''}.` };
}

async function hasBeenWon({ setup }: Play): Promise<boolean> {
  const [game, deal] = [rulesKey(setup.entry.rules), setup.deal.name];
  const unsaved = waiting().map(({ result }) => result);
  const stored = await promptly(withDatabase((database) => database.get('results', [game, deal]))).catch(
    () => undefined,
  );
  return [stored, ...unsaved].some(
    (result) => result?.game === game && result.deal === deal && result.outcome === 'won',
  );
}
