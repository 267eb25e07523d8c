import type { JSX } from 'preact';
import type { Setup } from '../../../links/deal-link.js';
import { cardsToAskAbout, question } from '../../shared/advice/question.js';
import { say } from '../../session/messages.js';
import { table } from '../../session/mode.js';
import { openMode, openPanel, panel, showPanel } from '../../session/routes.js';
import { tellOutlook } from '../../shared/advice/verdicts.js';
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
  const caveat = hasMadeUpSuits ? MADE_UP : '';
  return (
    <div class="ready">
      <Button
        label={'position' in setup.deal ? 'Can it still be won?' : 'Can it be won?'}
        primary
        onClick={() => solve(setup, caveat)}
      />
      <Button label="Play it" onClick={() => play(setup, caveat)} />
      <Button label="Share it" onClick={() => openPanel('share', { cards: setup })} />
    </div>
  );
}

async function play(setup: Setup, caveat: string): Promise<void> {
  if ((await openMode('play', { setup })) && caveat) say({ text: caveat });
}

/** The verdict is given on the table, beside the cards that it is about, and with a way back to put them right. */
async function solve(setup: Setup, caveat: string): Promise<void> {
  const entering = panel.value;
  if (!(await openMode('play', { setup }))) return;
  // These cards may have been played before. Those moves stay, to be redone.
  if (table.value.history.at > 0) goTo(0);
  const outlook = await question('outlook', cardsToAskAbout());
  if (!outlook) return;
  const { text, actions = [] } =
    outlook.kind === 'winnable'
      ? {
          text: 'Yes, it can be won.',
          actions: [
            { label: 'Watch the win', run: (): unknown => openMode('review', { watchesTheWin: true }) },
          ],
        }
      : tellOutlook(outlook);
  const check = entering ? [{ label: 'Check the cards', run: (): void => showPanel(entering) }] : [];
  say({ text: `${text} ${caveat}`.trim(), actions: [...actions, ...check] });
}
