import type { JSX } from 'preact';
import type { Card } from '../../../cards/card.js';
import { parseDeal } from '../../../cards/deals.js';
import { type Entry, findEntry } from '../../../games/catalogue.js';
import type { ColumnPosition } from '../../../games/columns/game.js';
import { LAST_STAGE, type Stage } from '../../../games/expert.js';
import { createGame } from '../../../games/mechanics.js';
import { cardsOf, type Move, moveLabel, parseCards, parseMoves, sameMove } from '../../../games/move.js';
import { type History, movesPlayed } from '../../../play/history.js';
import { indexes } from '../../../util/lists.js';
import { listed } from '../../../util/words.js';
import { layOut, type Message, type MessageAction, type Mode, marked, statusOf } from '../../session/mode.js';
import { type Page, usePage } from '../../shared/page.js';
import { goTo } from '../../table/input/undo.js';
import { Action } from '../../ui/buttons.js';
import {
  COURSES,
  type Content,
  type Trap,
  type TrapLesson,
  type WalkStep,
  type WalkThrough,
} from './courses.js';
import { back, leave, lessonOn, smallTable } from './lesson-table.js';
import { stageLesson } from './stage-lesson.js';

export function LessonList({ game }: { readonly game: string }): JSX.Element | null {
  const { routes } = usePage();
  const lessons = lessonsFor(game);
  if (lessons.length === 0) return null;
  return (
    <section>
      <h3>Lessons</h3>
      <div class="actions">
        {lessons.map(({ title, summary }, index) => (
          <Action
            key={title}
            label={title}
            detail={summary}
            onClick={() => routes.openMode('lesson', { game, index })}
          />
        ))}
      </div>
    </section>
  );
}

export type LessonRequest = { readonly game: string } & (
  | {
      /** Its place in the game's course. The walk-through is 0. */
      readonly index: number;
    }
  | { readonly stage: Stage; readonly ending?: number }
);

const lessonsFor = (game: string): readonly Content[] =>
  COURSES.find(({ id }) => id === game)?.contents ?? [];

export function lessonMode(page: Page, request: LessonRequest): Mode | undefined {
  const { game } = request;
  const lessons = lessonsFor(game);
  const index =
    'index' in request
      ? request.index
      : lessons.findIndex((each) => each.kind === 'stage' && each.stage === request.stage);
  const [lesson, next] = [lessons[index], lessons[index + 1]];
  if (!lesson) return undefined;
  const onward = next
    ? [
        {
          label: 'Next lesson',
          run: (): unknown => page.routes.openMode('lesson', { game, index: index + 1 }),
        },
      ]
    : [];
  const entry = findEntry(game);
  if (lesson.kind === 'stage')
    return stageLesson(page, entry, lesson, ('stage' in request && request.ending) || 0, onward);
  return lesson.kind === 'walk-through'
    ? walkThrough(page, entry, lesson, onward)
    : trapLesson(page, entry, lesson, onward);
}

/** It keeps to its script. A move past the end of that makes the deal the player's own game. */
function walkThrough(
  page: Page,
  entry: Entry,
  { deal, stages, closing }: WalkThrough,
  onward: MessageAction[],
): Mode {
  const setup = { entry, deal: parseDeal(deal) };
  const base = lessonOn(layOut(entry, setup.deal));
  const stage = (): WalkStep | undefined => stages[base.table.value.history.at];
  const playOn = (history: History): unknown =>
    page.routes.openMode('play', { setup, coached: movesPlayed(history) });
  return {
    ...base,
    allows: [],
    setHistory(history): void {
      base.setHistory(history);
      if (history.at > stages.length) playOn(history);
    },
    share: (history) => ({ ...setup, moves: movesPlayed(history) }),
    prompt(): Message {
      const { text, moves } = stage() ?? {};
      if (text && moves) {
        const targets = parseMoves(moves).flat();
        return { text, marks: new Map(targets.map((target) => [target, 'play'])), actions: [leave(page)] };
      }
      const take = { label: 'Play on', run: (): unknown => playOn(base.table.value.history) };
      return { title: 'You are ready', text: closing, actions: [take, ...onward, back(page)] };
    },
    objection(attempt): string | undefined {
      const moves = parseMoves(stage()?.moves ?? '');
      if (moves.length === 0 || moves.some((move) => leadsTo(attempt, move))) return undefined;
      const wanted = moves.map((move) => (move === 'deal' ? 'Deal' : moveLabel(move)));
      return `For this lesson, tap ${listed(wanted, 'or')}.`;
    },
  };
}

function leadsTo(attempt: Move, move: Move): boolean {
  return typeof attempt === 'string'
    ? attempt === move
    : attempt.every((card) => cardsOf(move).includes(card));
}

function trapLesson(page: Page, entry: Entry, lesson: TrapLesson, onward: MessageAction[]): Mode {
  const { title, task, sign, trap, moral, credit } = lesson;
  const base = lessonOn(smallTable(entry, trapPosition(entry, lesson)));
  return {
    ...base,
    allows: ['hints'],
    hintStage: LAST_STAGE,
    share: () => 'This position is made up for the lesson, and cannot be shared.',
    prompt(): Message {
      const { history } = base.table.value;
      if (history.at === 0)
        return { title, text: task, marks: marked(parseCards(sign), 'look'), actions: [leave(page)] };
      return (
        sprung(page, trap, history) ?? {
          text: 'Good: the danger is past. Now clear the rest.',
          actions: [leave(page)],
        }
      );
    },
    result: () =>
      statusOf(base.table.value) === 'won'
        ? { title: 'Solved', text: `${moral} ${credit}`, tone: 'good', actions: [...onward, back(page)] }
        : undefined,
  };
}

/** What is said once the first move has fallen into the trap. */
function sprung(page: Page, { moves, why, blocking }: Trap, { steps }: History): Message | undefined {
  if (!parseMoves(moves).some((move) => sameMove(move, steps[0].move))) return undefined;
  const actions = [{ label: 'Try again', run: (): void => goTo(page, 0) }, leave(page)];
  return { title: 'That loses', text: why, marks: marked(parseCards(blocking), 'blocking'), actions };
}

/** The cards lie in the middle of the table, with empty places on either side. */
function trapPosition({ rules }: Entry, { columns, spares }: TrapLesson): ColumnPosition {
  const { shape } = createGame(rules);
  const filled = (places: number, given: readonly string[]): Card[][] =>
    indexes(places).map((place) => parseCards(given[place - Math.floor((places - given.length) / 2)] ?? ''));
  return [...filled(shape.columns.length, columns), ...filled(shape.rest.length, spares)];
}
