import { describe, expect, test } from 'vitest';
import { cardCode, cardLabel } from '../../src/cards/card.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createExpert } from '../../src/games/experts.js';
import { parseMoves, sameMove } from '../../src/games/move.js';
import { verdictOf } from '../../src/games/solve.js';
import { runToEnd } from '../../src/games/task.js';
import { COURSES } from '../../src/web/features/lessons/courses.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const lessons = COURSES.flatMap(({ id, contents }) =>
  contents.map((lesson, index) => ({ ...lesson, game: id, index })),
);
const walkThroughs = lessons.filter((lesson) => lesson.kind === 'walk-through');
const practices = lessons.filter((lesson) => lesson.kind === 'practice');
const expert = createExpert(findEntry('twelves').rules);
const verdict = (at) => runToEnd(verdictOf(expert, at));

async function begin({ game, index }) {
  const tab = await openTab('#/twelves/17');
  await tab.openMode('lesson', { game, index });
  return { ...tab, said: () => tab.result.value ?? tab.prompt.value };
}

test('each main game has a course, which opens with its walk-through', () => {
  expect(COURSES.map(({ id, contents }) => [id, contents[0].kind])).toEqual([
    ['10-20-30', 'walk-through'],
    ['twelves', 'walk-through'],
  ]);
});

test('going from lesson to lesson keeps the player’s game', async () => {
  const tab = await begin(practices[0]);
  await tab.openMode('lesson', practices[1]);
  tab.leaveMode();
  expect(tab.mode.value.link).toBe('#/twelves/17');
});

describe.each(walkThroughs)('the walk-through of $game', (lesson) => {
  test('asks only for sound moves, and follows Undo', async () => {
    const { said, table, position, attempt, undo } = await begin(lesson);
    for (const stage of lesson.stages) {
      for (const move of parseMoves(stage.moves)) {
        expect(said().text).toBe(stage.text);
        expect(table.value.game.judge(position.value, move).kind).toBe('move');
        attempt(move);
        expect(said().text).not.toBe(stage.text);
        undo();
      }
      attempt(parseMoves(stage.moves)[0]);
    }
    expect(said().text).toBe(lesson.closing);
  });
});

test('the walk-through of Twelves objects to other pairs, and ends in a winnable position', async () => {
  const [, lesson] = walkThroughs;
  const { table, position, attempt } = await begin(lesson);
  attempt(parseMoves('8S+4D')[0]);
  expect(table.value.history.at).toBe(0);
  for (const stage of lesson.stages) attempt(parseMoves(stage.moves)[0]);
  expect(verdict(position.value)).toBe('winnable');
});

describe.each(practices)('$title', (lesson) => {
  const traps = parseMoves(lesson.trap.moves);

  test('is small and winnable, and names only cards on its table', async () => {
    const { table, position, view } = await begin(lesson);
    const cards = view.value.zones.flatMap((zone) => zone.cards);
    expect(new Set(cards).size).toBe(cards.length);
    expect(cards.length).toBeLessThanOrEqual(14);
    expect(verdict(position.value)).toBe('winnable');
    const named = `${lesson.task} ${lesson.trap.why}`.match(/\w+[♣♦♥♠]/g) ?? [];
    expect(cards.map(cardLabel)).toEqual(expect.arrayContaining(named));
    for (const move of traps) expect(table.value.game.judge(position.value, move).kind).toBe('move');
  });

  test('says "That loses" exactly when the solver does, however it is played', async () => {
    const { said, table, position, view, attempt, undo } = await begin(lesson);
    const explore = (isTrapped) => {
      expect(verdict(position.value)).toBe(isTrapped ? 'unwinnable' : 'winnable');
      expect(said().title === 'That loses').toBe(isTrapped);
      if (isTrapped) {
        const left = view.value.zones.flatMap((zone) => zone.cards.map(cardCode));
        expect(left).toEqual(expect.arrayContaining(lesson.trap.blocking.split(' ')));
      }
      for (const move of table.value.game.moves(position.value)) {
        const springs = table.value.history.at === 0 && traps.some((trap) => sameMove(trap, move));
        attempt(move);
        explore(isTrapped || springs);
        undo();
      }
    };
    explore(false);
  });
});
