import type { JSX } from 'preact';
import type { Card } from '../../../cards/card.js';
import { parseDeal } from '../../../cards/deals.js';
import type { Entry } from '../../../games/catalogue.js';
import { ColumnGame, type ColumnPosition } from '../../../games/columns/game.js';
import {
  type Check,
  checkedCards,
  methodMove,
  methodOpening,
  objectionTo,
} from '../../../games/columns/method.js';
import { STEPS } from '../../../games/columns/method-words.js';
import { cardsOf, moveLabel, sameMove } from '../../../games/move.js';
import type { ColumnRules } from '../../../games/rules.js';
import { movesPlayed } from '../../../play/history.js';
import { type Message, type MessageAction, type Mode, marked, statusOf } from '../../session/mode.js';
import type { Page } from '../../shared/page.js';
import { goTo } from '../../table/input/undo.js';
import { CheckPicture } from './check-picture.js';
import type { StageLesson } from './courses.js';
import { back, leave, lessonOn, smallTable } from './lesson-table.js';

/** Asks for the stage's pair at every move of one ending. `onward` leads on from the last ending. */
export function stageLesson(
  page: Page,
  entry: Entry,
  { stage, endings }: StageLesson,
  ending: number,
  onward: MessageAction[],
): Mode {
  const { step, deal, after, task, showsCheck } = endings[ending];
  const setup = { entry, deal: parseDeal(deal) };
  const before = methodOpening(new ColumnGame(entry.rules as ColumnRules), setup.deal.deck, after);
  const opening = smallTable(entry, before.position);
  const { game } = opening;
  const base = lessonOn(opening);
  const isLast = ending === endings.length - 1;
  const next = {
    label: 'Next deal',
    run: (): unknown => page.routes.openMode('lesson', { game: entry.id, stage, ending: ending + 1 }),
  };
  const practise = {
    label: `Play with stage ${stage} hints`,
    run(): unknown {
      page.settings.change({ hintStage: stage });
      return page.routes.openMode('play', { entry, deal: 'latest' });
    },
  };
  const actions = [...(isLast ? onward : [next]), leave(page)];

  function question(): Message {
    const { position } = before;
    const check = methodMove(game, position, stage).checks.find(({ passes }) => !passes);
    return {
      title: STEPS[step].title,
      text: task,
      picture: showsCheck && check ? pictureOf(position, check, 'Can these all go?') : undefined,
      marks: marked(game.moves(position).flatMap(cardsOf), 'look'),
      actions: [leave(page)],
    };
  }

  /** It stands until the move is taken back, however far the player goes on. */
  function correction(position: ColumnPosition, pair: readonly Card[], at: number): Message | undefined {
    const objection = objectionTo(game, position, stage, pair);
    if (!objection) return undefined;
    const { reason, check } = objection;
    return {
      title: `Not ${moveLabel(pair)}`,
      text: reason,
      picture: check && pictureOf(position, check),
      actions: [{ label: 'Try again', run: (): void => goTo(page, at) }, leave(page)],
    };
  }

  function praise(position: ColumnPosition, pair: readonly Card[]): Message {
    const { move, reason, checks } = methodMove(game, position, stage);
    if (!sameMove(move, pair))
      return { title: 'Right', text: `That is as good as ${moveLabel(move)}. Which pair next?`, actions };
    const check = checks.find(({ passes }) => !passes) ?? checks.at(-1);
    return {
      title: 'Right',
      text: `${reason} Which pair next?`,
      picture: check && pictureOf(position, check),
      actions,
    };
  }

  return {
    ...base,
    title: `Stage ${stage}, ${ending + 1} of ${endings.length}`,
    allows: ['hints'],
    hintStage: stage,
    share: (history) => ({
      ...setup,
      moves: [...before.chosen.map(({ move }) => move), ...movesPlayed(history)],
    }),
    prompt(): Message {
      const { history } = base.table.value;
      const positions = history.positions as readonly ColumnPosition[];
      const pairs = movesPlayed(history).map(cardsOf);
      const last = pairs.length - 1;
      if (last < 0) return question();
      const corrections = pairs.map((pair, at) => correction(positions[at], pair, at));
      return corrections.find(Boolean) ?? praise(positions[last], pairs[last]);
    },
    result(): Message | undefined {
      if (statusOf(base.table.value) !== 'won') return undefined;
      const solved = { title: 'Solved', tone: 'good' } as const;
      return isLast
        ? { ...solved, text: `That is all of stage ${stage}.`, actions: [practise, ...onward, back(page)] }
        : { ...solved, text: 'The table is clear.', actions };
    },
  };
}

function pictureOf(
  position: ColumnPosition,
  check: Check,
  caption = `After ${moveLabel(check.pair)}, these ${check.passes ? 'can all go' : 'are stuck'}.`,
): JSX.Element {
  return <CheckPicture columns={checkedCards(position, check)} caption={caption} />;
}
