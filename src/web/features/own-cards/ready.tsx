import type { JSX } from 'preact';
import type { Setup } from '../../../links/deal-link.js';
import { cardsToAskAbout, question } from '../../shared/advice/question.js';
import { tellOutlook } from '../../shared/advice/verdicts.js';
import { type Page, usePage } from '../../shared/page.js';
import { goTo } from '../../table/input/undo.js';
import { Button } from '../../ui/buttons.js';
import './own-cards.css';

interface ReadyProps {
  readonly setup: Setup;
  readonly hasMadeUpSuits?: boolean;
}

const MADE_UP = 'The suits are made up.';

/** What can be done with cards that are all in. */
export function Ready({ setup, hasMadeUpSuits }: ReadyProps): JSX.Element {
  const page = usePage();
  const caveat = hasMadeUpSuits ? MADE_UP : '';
  return (
    <div class="ready">
      <Button
        label={'position' in setup.deal ? 'Can it still be won?' : 'Can it be won?'}
        primary
        onClick={() => solve(page, setup, caveat)}
      />
      <Button label="Play it" onClick={() => play(page, setup, caveat)} />
      <Button label="Share it" onClick={() => page.routes.openPanel('share', { cards: setup })} />
    </div>
  );
}

async function play({ routes, messages }: Page, setup: Setup, caveat: string): Promise<void> {
  if ((await routes.openMode('play', { setup })) && caveat) messages.say({ text: caveat });
}

/** The verdict is given on the table, beside the cards that it is about, and with a way back to put them right. */
async function solve(page: Page, setup: Setup, caveat: string): Promise<void> {
  const { routes } = page;
  const entering = routes.panel.value;
  if (!(await routes.openMode('play', { setup }))) return;
  // These cards may have been played before. Those moves stay, to be redone.
  if (page.table.value.history.at > 0) goTo(page, 0);
  const outlook = await question(page, 'outlook', cardsToAskAbout(page));
  if (!outlook) return;
  const { text, actions = [] } =
    outlook.kind === 'winnable'
      ? {
          text: 'Yes, it can be won.',
          actions: [
            {
              label: 'Watch the win',
              run: (): unknown => routes.openMode('review', { watchesTheWin: true }),
            },
          ],
        }
      : tellOutlook(page, outlook);
  const check = entering ? [{ label: 'Check the cards', run: (): void => routes.showPanel(entering) }] : [];
  page.messages.say({ text: `${text} ${caveat}`.trim(), actions: [...actions, ...check] });
}
