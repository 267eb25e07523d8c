import { describe, expect, test } from 'vitest';
import { cardCode, cardLabel } from '../../src/cards/card.js';
import { CATALOGUE, findEntry } from '../../src/games/catalogue.js';
import { methodMove } from '../../src/games/columns/method.js';
import { createExpert } from '../../src/games/experts.js';
import { moveLabel, parseMoves, sameMove } from '../../src/games/move.js';
import { verdictOf } from '../../src/games/solve.js';
import { runToEnd } from '../../src/util/task.js';
import { COURSES } from '../../src/web/features/lessons/courses.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const lessons = COURSES.flatMap(({ id, contents }) =>
  contents.map((lesson, index) => ({ ...lesson, game: id, index })),
);
const walkThroughs = lessons.filter((lesson) => lesson.kind === 'walk-through');
const traps = lessons.filter((lesson) => lesson.kind === 'trap');
const expert = createExpert(findEntry('twelves').rules);
const verdict = (at) => runToEnd(verdictOf(expert, at));

async function begin({ game, index }) {
  const tab = await openTab('#/twelves/17');
  await tab.openMode('lesson', { game, index });
  return { ...tab, said: () => tab.result.value ?? tab.prompt.value };
}

test('the games that offer a walk-through have a course, which opens with it', () => {
  expect(COURSES.map(({ id, contents }) => [id, contents[0].kind])).toEqual(
    CATALOGUE.filter((entry) => entry.hasWalkThrough).map(({ id }) => [id, 'walk-through']),
  );
});

test('going from lesson to lesson keeps the player’s game', async () => {
  const tab = await begin(traps[0]);
  await tab.openMode('lesson', traps[1]);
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

test.each(['pyramid', 'pyramid-classic'])(
  'the walk-through of %s ends in a winnable position',
  async (id) => {
    const lesson = walkThroughs.find(({ game }) => game === id);
    const { position, attempt } = await begin(lesson);
    for (const stage of lesson.stages) attempt(parseMoves(stage.moves)[0]);
    expect(runToEnd(verdictOf(createExpert(findEntry(id).rules), position.value))).toBe('winnable');
  },
);

describe('the lessons of the method', () => {
  const stages = lessons.filter(({ kind }) => kind === 'stage');
  const endings = stages.flatMap(({ stage, endings }) =>
    endings.map((each, ending) => ({ ...each, stage, ending })),
  );

  test.each(endings)(
    'in deal $deal, $step alone finds the win',
    async ({ stage, ending, step, task, showsCheck }) => {
      const { openMode, prompt, result, table, position, attempt, undo } = await openTab('#/twelves/17');
      await openMode('lesson', { game: 'twelves', stage, ending });
      const { game } = table.value;
      expect([prompt.value.text, Boolean(prompt.value.picture)]).toEqual([task, Boolean(showsCheck)]);
      expect([game.score(position.value), game.scoring.most]).toEqual([0, position.value.flat().length]);
      const chosen = methodMove(game, position.value, stage);
      expect(chosen.step).toBe(step);
      if (showsCheck) expect(task).toContain(moveLabel(chosen.checks[0].pair));
      for (const move of game.moves(position.value))
        expect(verdict(game.apply(position.value, move)) === 'winnable').toBe(sameMove(move, chosen.move));

      // However it is played, it praises only while the game can be won, and keeps a correction until it is taken back.
      const explore = (correction) => {
        for (const move of game.moves(position.value)) {
          attempt(move);
          const { title, actions } = prompt.value ?? {};
          if (game.status(position.value) === 'won') expect(result.value.title).toBe('Solved');
          else if (title === 'Right')
            expect([correction, verdict(position.value)]).toEqual([undefined, 'winnable']);
          else
            expect([title, actions[0].label]).toEqual([correction ?? `Not ${moveLabel(move)}`, 'Try again']);
          explore(title === 'Right' ? undefined : title);
          undo();
        }
      };
      explore();
    },
  );

  test('go through the stages in order, and end in a game with hints at the last', async () => {
    const { said, position, attempt, mode, settings, result } = await begin(stages[0]);
    for (const { task, stage } of endings) {
      expect(said().text).toBe(task);
      while (!result.value) attempt(methodMove(expert.game, position.value, stage).move);
      const { actions } = said();
      await (actions.find(({ label }) => label.startsWith('Next')) ?? actions[0]).run();
    }
    expect([mode.value.link, settings.value.hintStage]).toEqual(['#/twelves/17', 3]);
  });

  test('do not open for a game that has none', async () => {
    const { openMode } = await openTab('#/fourteen/1');
    expect(await openMode('lesson', { game: 'fourteen', stage: 1 })).toBe(false);
  });
});

describe.each(traps)('$title', (lesson) => {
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

  test('counts only its own cards, and its hints win it', async () => {
    const { table, position, attempt, mode } = await begin(lesson);
    const { game } = table.value;
    expect(game.score(position.value)).toBe(0);
    while (game.status(position.value) === 'playing')
      attempt(methodMove(game, position.value, mode.value.hintStage).move);
    expect(game.status(position.value)).toBe('won');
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
