import type { JSX } from 'preact';
import { cardsTold, UNSEEN } from '../../../cards/written-position.js';
import type { Setup } from '../../../links/deal-link.js';
import { tellChances } from '../../shared/advice/chances.js';
import { cardsToAskAbout, question } from '../../shared/advice/question.js';
import { tellOutlook } from '../../shared/advice/verdicts.js';
import { type Page, usePage } from '../../shared/page.js';
import { goTo } from '../../table/input/undo.js';
import { Button } from '../../ui/buttons.js';
import './own-cards.css';

/** What can be done with cards that are all in. */
export function Ready({ setup }: { readonly setup: Setup }): JSX.Element {
  const page = usePage();
  const isUnderWay = setup.deal.told && 'written' in setup.deal.told;
  return (
    <div class="ready">
      <Button
        label={isUnderWay ? 'Can it still be won?' : 'Can it be won?'}
        primary
        onClick={() => solve(page, setup)}
      />
      <Button label="Play it" onClick={() => play(page, setup)} />
      <Button label="Share it" onClick={() => page.routes.openPanel('share', { cards: setup })} />
    </div>
  );
}

/** A whole deck can be played on the screen. Anything less is a game on a real table. */
const play = ({ routes }: Page, setup: Setup): Promise<boolean> =>
  routes.openMode('deck' in setup.deal ? 'play' : 'along', { setup });

/** The verdict is given on the table, beside the cards that it is about, and with a way back to put them right. */
export async function solve(page: Page, setup: Setup): Promise<void> {
  const { routes } = page;
  const entering = routes.panel.value;
  const check = entering ? [{ label: 'Check the cards', run: (): void => routes.showPanel(entering) }] : [];
  if (!(await play(page, setup))) return;
  if (setup.deal.told && cardsTold(setup.deal.told).includes(UNSEEN)) return tellChances(page, check);
  // These cards may have been played before. Those moves stay, to be redone.
  if (page.table.value.history.at > 0) goTo(page, 0);
  const outlook = await question(page, 'outlook', cardsToAskAbout(page));
  if (!outlook) return;
  const watch = {
    label: 'Watch the win',
    run: (): unknown => routes.openMode('review', { watchesTheWin: true }),
  };
  const { text, actions = [] } =
    outlook.kind === 'winnable'
      ? { text: 'Yes, it can be won.', actions: [watch] }
      : tellOutlook(page, outlook);
  page.messages.say({ text, actions: [...actions, ...check] });
}
