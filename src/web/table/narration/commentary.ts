import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { cardLabel } from '../../../cards/card.js';
import { currentPosition } from '../../../play/history.js';
import { type Marks, type Message, type MessageAction, marked, type TableState } from '../../session/mode.js';
import type { Session } from '../../session/session.js';
import type { Turn } from '../boards/board.js';
import { boardFor } from '../boards/boards.js';
import { attempt, isGuided } from '../input/moves.js';
import { isRunning } from '../input/pace.js';
import { takesShown } from '../input/passing.js';

/** What the mode and its board say of the position on screen. */
export interface Commentary {
  readonly result: ReadonlySignal<Message | undefined>;
  /** The result's card is up, unless the player has put it aside, or has asked for something that needs the room. */
  readonly isResultUp: ReadonlySignal<boolean>;
  readonly prompt: ReadonlySignal<Message | undefined>;
  /** Those of the latest message that has any, so that what was pointed out stays lit while the player picks it up. */
  readonly marks: ReadonlySignal<Marks | undefined>;
  /** Traditional play has none, since it would give a take away. */
  readonly turn: ReadonlySignal<Turn | undefined>;
  toggleResult(): void;
}

export function createCommentary(session: Session): Commentary {
  const { mode, table, messages } = session;
  const putAside = signal<TableState | undefined>(undefined);
  const result = computed(() => mode.value.result?.());
  const prompt = computed(() => (result.value ? undefined : promptNow(session)));
  const isResultUp = computed(
    () =>
      result.value !== undefined && putAside.value !== table.value && !messages.reply.value?.actions?.length,
  );
  return {
    result,
    isResultUp,
    prompt,
    marks: computed(() => messages.reply.value?.marks ?? (result.value ?? prompt.value)?.marks),
    turn: computed(() => {
      const { game } = table.value;
      const isShown = session.status.value === 'playing' && isGuided(session, game);
      return isShown ? boardFor(game).turn?.(session.position.value) : undefined;
    }),
    toggleResult(): void {
      putAside.value = isResultUp.value ? table.value : undefined;
      messages.say(undefined);
    },
  };
}

function promptNow(session: Session): Message {
  const { table } = session;
  if (isRunning(session) && session.allows('pace'))
    return { text: `Tap ${table.value.game.deals ? 'Pause, or the table,' : 'the table'} to stop.` };
  const said = session.mode.value.prompt?.() ?? withTakes(session, boardPrompt(session, table.value));
  if (!hasBeenHereBefore(table.value)) return said;
  const text = `${said.text} You have been here before. Another choice may lead somewhere new.`;
  return { ...said, text, isStanding: false };
}

/** Where the skill is to choose and not to spot, a take costs one tap, as passing it over does. */
function withTakes(session: Session, said: Message): Message {
  const takes = takesShown(session);
  if (takes.length === 0) return said;
  const advised = session.messages.reply.value?.marks;
  const actions = takes.map(
    (take): MessageAction => ({
      tone: 'move',
      label: `Take ${take.map(cardLabel).join(' ')}`,
      isBright: take.every((card) => advised?.get(card) === 'play'),
      run: () => attempt(session, take),
    }),
  );
  return { text: said.text, marks: marked(takes.flat(), 'look'), actions };
}

export function boardPrompt(session: Session, { game, history }: TableState): Message {
  const { prompt, instruction, values } = boardFor(game);
  const text = prompt?.(
    currentPosition(history),
    isGuided(session, game),
    session.settings.value.takesInOneTap,
  );
  return text ? { text, aside: values } : { text: instruction, aside: values, isStanding: true };
}

function hasBeenHereBefore({ game, history: { positions, at } }: TableState): boolean {
  const score = game.score(positions[at]);
  const key = game.key(positions[at]);
  // A score never falls, so only the positions since it last rose can be this one.
  for (let earlier = at - 1; earlier >= 0 && game.score(positions[earlier]) === score; earlier--) {
    if (game.key(positions[earlier]) === key) return true;
  }
  return false;
}
