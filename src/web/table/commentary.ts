import { computed } from '@preact/signals';
import { cardLabel } from '../../cards/card.js';
import { counted, listed } from '../../cards/words.js';
import { movesPlayed } from '../../play/history.js';
import type { Miss } from '../../play/record.js';
import { firstMiss } from '../../play/record.js';
import { marked, reply, say } from '../current/messages.js';
import type { Message, MessageAction, Table } from '../current/mode.js';
import { allows, mode, position, status, table, view } from '../current/mode.js';
import { openMode } from '../current/routes.js';
import { isGuided } from './guided.js';
import { board } from './mechanics/boards.js';
import { isRunning } from './pace.js';
import { goTo } from './undo.js';
export const result = computed(() => mode.value.result?.());

export const prompt = computed((): Message | undefined => {
  if (result.value) return undefined;
  if (isRunning.value && allows('pace')) return { text: 'Tap Pause, or the table, to stop.' };
  const said = mode.value.prompt?.() ?? boardPrompt();
  if (!said || !hasBeenHereBefore(table.value)) return said;
  const text = `${said.text} You have been here before. Another choice may lead somewhere new.`;
  return { ...said, text, isStanding: false };
});

/** Those of the latest message that has any, so that what was pointed out stays lit while the player picks it up. */
export const marks = computed(() => reply.value?.marks ?? (result.value ?? prompt.value)?.marks);

function boardPrompt(): Message {
  const text = board.value.prompt?.(position.value, isGuided.value);
  return text ? { text } : { text: board.value.instruction, isStanding: true };
}

function hasBeenHereBefore({ game, history: { positions, at } }: Table): boolean {
  const score = game.score(positions[at]);
  const key = game.key(positions[at]);
  // A score never falls, so only the positions since it last rose can be this one.
  for (let earlier = at - 1; earlier >= 0 && game.score(positions[earlier]) === score; earlier--) {
    if (game.key(positions[earlier]) === key) return true;
  }
  return false;
}

/** How the game on the table ended, for any mode that plays one out. Undefined until it has. */
export function ending(playAnother: () => unknown): Message | undefined {
  if (status.value === 'playing') return undefined;
  const { game, history } = table.value;
  const actions: MessageAction[] = [
    { label: 'Review', run: () => openMode('review', {}) },
    { label: 'Play another', run: playAnother },
  ];
  if (status.value === 'won') {
    const text = `${board.value.whatIsClear ?? 'The table is clear'}, in ${counted(history.at, 'move')}.`;
    return { title: 'You won!', text, tone: 'good', actions };
  }
  const [title, cause] =
    status.value === 'endless'
      ? ['An endless game', 'The cards would go round like this for ever.']
      : ['Game lost', board.value.whyLost(view.value)];
  const miss = forfeitingMiss(table.value);
  if (!miss) {
    const score = `${game.score(position.value)} of ${counted(game.scoring.most, game.scoring.unit)}`;
    return { title, text: `${cause} You cleared ${score}.`, actions };
  }
  const missed = listed(miss.cards.map(cardLabel));
  const showMiss = (): void => {
    goTo(miss.at);
    const text = `Here is the ${game.takeName} you missed: ${missed}. You can play on from here.`;
    say({ text, marks: marked(miss.cards, 'wrong') });
  };
  return {
    title,
    text: `${cause} You missed ${missed} at move ${miss.at + 1}.`,
    actions: [{ label: 'Show me', run: showMiss }, ...actions],
  };
}

export function forfeitingMiss({ game, history }: Table): Miss | undefined {
  return game.forgivesMisses ? undefined : firstMiss(game, history.positions, movesPlayed(history));
}
