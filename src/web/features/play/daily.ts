import { type Entry, rulesKey } from '../../../games/catalogue.js';
import { type Day, parseDay } from '../../../util/days.js';
import { AddendError } from '../../../util/errors.js';
import type { Message } from '../../session/mode.js';
import { search } from '../../shared/advice/question.js';
import { dailyNumber, recogniseDaily, rememberedDaily } from '../../shared/dailies/dailies.js';
import type { Page } from '../../shared/page.js';
import { localDay } from '../../storage/local-day.js';
import { loadResult } from '../../storage/results.js';
import { dayName } from '../../ui/formats.js';
import type { FoundDeal } from './new-deals.js';
import type { Play } from './play.js';

/** It goes by the player's own calendar, so everyone has the same deal on the same date. */
export async function findDailyDeal(
  page: Page,
  { rules }: Entry,
  day = localDay(),
): Promise<FoundDeal | undefined> {
  const number = await dailyNumber(page, rules, parseDay(day), (asked) =>
    search(page, 'dailyDeal', rules, asked),
  );
  if (number === null)
    throw new AddendError(
      'bad-option',
      'No winnable deal turned up under these rules, so there is no daily one.',
    );
  return number === undefined ? undefined : { number, kind: 'daily', daily: day };
}

/** Says how a daily deal stands. One that came by its number is named once the worker has confirmed it. */
export async function introduce(page: Page, opened: Play): Promise<void> {
  const shown = opened.table.peek();
  const greet = async (day: Day): Promise<void> => {
    const greeting = await greetingFor(page, opened, day);
    if (opened.table.peek() === shown && opened.status === 'playing') page.messages.say(greeting, shown);
  };
  const known = opened.deal.saved.daily ?? rememberedDaily(page, opened.setup, Date.now());
  if (known) opened.deal.nameDay(known);
  if (known) return greet(known);
  recogniseDaily(page, opened.setup, Date.now()).then((day) => {
    if (!day) return;
    opened.deal.nameDay(day);
    // The player may have gone on meanwhile, and a greeting would take the place of their last action.
    const isIdle =
      page.table.peek() === opened.table.peek() &&
      !page.messages.reply.peek() &&
      page.messages.selection.peek().length === 0;
    if (isIdle) greet(day);
  });
}

/** Only the opening position is known to be winnable. To say as much of a later one, or not to, would be a verdict. */
async function greetingFor({ storage }: Page, opened: Play, day: Day): Promise<Message> {
  const name = `daily deal for ${dayName(day)}`;
  const { entry, deal } = opened.setup;
  if ((await loadResult(storage, rulesKey(entry.rules), deal.name))?.outcome === 'won')
    return { text: `You have won the ${name}. Play it again if you like.`, tone: 'good' };
  if (opened.history.at > 0) return { text: `The ${name}, as you left it.` };
  return { text: `The ${name}. It can be won${opened.history.steps.length > 0 ? ' from the start' : ''}.` };
}
