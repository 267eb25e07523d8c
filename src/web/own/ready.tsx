import type { JSX } from 'preact';
import type { Setup } from '../../play/link.js';
import { outlookNote } from '../coach/outlook.js';
import { question, recordToAskAbout } from '../coach/question.js';
import { startReview } from '../coach/review.js';
import { goTo } from '../state/moves.js';
import { openDeal } from '../state/navigation.js';
import { note, say } from '../state/note.js';
import { closePanel, showPanel } from '../state/panel.js';
import { table } from '../state/table.js';
import { ShareSetup } from './share.js';
import './own.css';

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
      <button type="button" class="button primary" onClick={() => solve(setup, caveat)}>
        {'position' in setup.deal ? 'Can it still be won?' : 'Can it be won?'}
      </button>
      <button type="button" class="button" onClick={() => play(setup, caveat)}>
        Play it
      </button>
      <button type="button" class="button" onClick={() => showPanel(() => <ShareSetup setup={setup} />)}>
        Share it
      </button>
    </div>
  );
}

async function play(setup: Setup, caveat: string): Promise<void> {
  closePanel();
  await openDeal(setup);
  if (caveat) say({ ...note.value, text: `${caveat} ${note.value?.text ?? ''}`.trim() });
}

async function solve(setup: Setup, caveat: string): Promise<void> {
  closePanel();
  await openDeal(setup);
  // These cards may have been played before. Those moves stay, to be redone.
  if (table.value.history.at > 0) goTo(0);
  const outlook = await question('outlook', recordToAskAbout(table.value));
  if (!outlook) return;
  const { text, actions } =
    outlook.kind === 'winnable'
      ? {
          text: 'Yes, it can be won.',
          actions: [{ label: 'Watch the win', run: (): Promise<void> => startReview(true) }],
        }
      : outlookNote(outlook);
  say({ text: `${text} ${caveat}`.trim(), actions });
}
