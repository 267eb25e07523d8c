import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { choiceLabel } from '../../../coach/words.js';
import { openableSetup } from '../../../links/deal-link.js';
import type { OpenMistake } from '../../../progress/practice/mistakes.js';
import { AddendError } from '../../../util/errors.js';
import { counted } from '../../../util/words.js';
import { layOut, type Mode, recordOf } from '../../session/mode.js';
import { collectMistakes, noteMistake, stillOpen } from '../../shared/game-end/mistakes.js';
import { type Page, usePage } from '../../shared/page.js';
import { coachsRuling } from '../../shared/puzzle/move-finder.js';
import { PuzzleMode } from '../../shared/puzzle/puzzle-mode.js';
import { Action } from '../../ui/buttons.js';
import { COACH_FAILED } from '../../worker/client.js';

/** It may be of a game that this copy of the page leaves out. */
const canBeSet = ({ link }: OpenMistake): boolean => openableSetup(link)?.moves !== undefined;

/** Without a link, it is the one most due. */
export async function mistakeMode(
  page: Page,
  request: { readonly link?: string },
): Promise<Mode | undefined> {
  const { routes } = page;
  await page.storage.practice.load();
  const link = request.link ?? stillOpen(page).find(canBeSet)?.link;
  const setup = link === undefined ? undefined : openableSetup(link);
  if (!link || !setup?.moves) throw new AddendError('bad-link', 'There is no mistake of yours to put right.');
  const before = { ...setup, moves: setup.moves.slice(0, -1) };
  const played = setup.moves[before.moves.length];
  const from = layOut(setup.entry, setup.deal, before.moves);
  const record = { ...recordOf(from), moves: setup.moves };
  const review = await page.worker.run('review', record).catch(() => undefined);
  if (!review) return void page.messages.say({ text: COACH_FAILED, tone: 'warning' });
  if (review.turning?.losingMove !== setup.moves.length)
    throw new AddendError('bad-position', 'The coach finds no win in that position.');
  const isOpen = (): boolean => stillOpen(page).some((each) => each.link === link);
  return new PuzzleMode(page, {
    title: 'Your mistake',
    from,
    question: `You lost from here with ${choiceLabel(from.game, played)}. Find a move that keeps the win.`,
    answers: [review.turning.line[0]],
    rule: (_, after) => coachsRuling(page, after),
    onOutcome(outcome) {
      if (isOpen()) noteMistake(page, link, outcome === 'solved' ? 'solved' : 'failed');
    },
    afterword: () => (isOpen() ? 'Solve it on a later day to put it away.' : 'That mistake is put away.'),
    next() {
      const next = stillOpen(page).find(
        (each) => each.link !== link && !each.wasTriedToday && canBeSet(each),
      );
      return next && { label: 'Next mistake', run: () => routes.openMode('mistake', { link: next.link }) };
    },
    share: () => before,
  });
}

export function MistakeSection(): JSX.Element {
  const page = usePage();
  useEffect(() => {
    const leaving = new AbortController();
    // Without the coach, those that are known already are still listed.
    page.storage.practice
      .load()
      .then(() => collectMistakes(page, leaving.signal))
      .catch(() => undefined);
    return (): void => leaving.abort();
  }, []);
  const events = page.storage.practice.of('mistake').length;
  const open = useMemo(() => stillOpen(page).filter(canBeSet), [events]);
  // The button is there from the first, so that nothing moves under a finger when a mistake is found.
  return (
    <section>
      <h3>Your own mistakes</h3>
      <div class="actions">
        <Action
          label="Put a mistake right"
          detail={waitingInWords(open)}
          disabled={open.length === 0}
          onClick={() => page.routes.openMode('mistake', { link: open[0].link })}
        />
      </div>
    </section>
  );
}

function waitingInWords(open: readonly OpenMistake[]): string {
  if (open.length === 0)
    return 'None is waiting. A move that loses you a game comes back here, unless it was luck.';
  const due = open.filter(({ isDue }) => isDue).length;
  const fresh = open.length - due;
  const later = `${counted(fresh, 'position')} to try now, and to put away by solving on a later day.`;
  if (due === 0) return later;
  return `${counted(due, 'position')} from games you lost${fresh > 0 ? `, and ${fresh} more from today` : ''}.`;
}
