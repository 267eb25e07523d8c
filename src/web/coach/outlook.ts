import type { Outlook } from '../../coach/outlook.js';
import { OUTLOOK_WORDS } from '../../coach/words.js';
import { goTo } from '../state/moves.js';
import { marked, type Note, type NoteAction, say } from '../state/note.js';
import { status, table } from '../state/table.js';
import { question, recordToAskAbout } from './question.js';

export async function showOutlook(): Promise<void> {
  const outlook = await question('outlook', recordToAskAbout(table.value));
  if (outlook) say(status.value === 'won' ? null : outlookNote(outlook));
}

/** Nothing is known of the deal that led to a typed position. */
export function outlookInWords(kind: Outlook['kind']): string {
  const isOfPosition = kind === 'never' && 'position' in table.value.setup.deal;
  return isOfPosition ? 'The position that was entered cannot be won.' : OUTLOOK_WORDS[kind];
}

export function outlookNote(outlook: Outlook): Note {
  const text = outlookInWords(outlook.kind);
  if (outlook.kind === 'never') return { text, actions: whyAt(0) };
  if (outlook.kind !== 'no-longer') return { text };
  return { text, actions: [takeBackTo(outlook.lastWinnable), ...whyAt(outlook.lastWinnable + 1)] };
}

export function takeBackTo(at: number): NoteAction {
  const run = (): void => {
    goTo(at);
    say({ text: `You are back at move ${at + 1}, just before the game was lost.` });
  };
  return { label: 'Take me back', run };
}

/** Offers the reason why the position after this many moves is impossible, in games that can give one. */
export function whyAt(at: number): NoteAction[] {
  return table.value.board.explainsLosses ? [{ label: 'Why?', run: () => explain(at) }] : [];
}

async function explain(at: number): Promise<void> {
  const from = table.value.history.at;
  const obstacle = await question('obstacle', recordToAskAbout(table.value, at));
  if (!obstacle) return;
  // Some of the blocking cards may have gone since, so the reason is shown where it arose.
  const travels = at !== from && obstacle.cards.length > 0;
  if (travels) goTo(at);
  const actions = [
    ...(at > 0 && !table.value.activity ? [takeBackTo(at - 1)] : []),
    ...(travels ? [{ label: `Return to move ${from + 1}`, run: (): void => goTo(from) }] : []),
  ];
  const when = at === 0 ? 'At the start' : `After move ${at}`;
  say({
    text: travels ? `${when}: ${obstacle.reason}` : obstacle.reason,
    marks: marked(obstacle.cards, 'blocking'),
    actions,
  });
}
