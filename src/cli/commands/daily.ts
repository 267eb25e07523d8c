import { Command } from 'commander';
import { numberedDeck } from '../../cards/deals.js';
import { createExpert } from '../../games/experts.js';
import { findDaily } from '../../library/daily.js';
import { loadEntry } from '../input/game.js';
import { addExamples, GAME_HELP } from '../options.js';
import { layoutLines } from '../output/cards.js';
import { print, runYielding } from '../output/streams.js';
import { style } from '../output/style.js';

export function dailyCommand(): Command {
  const command = new Command('daily')
    .description("show the daily deal: today's, or any other day's")
    .argument('<game>', GAME_HELP)
    .argument('[date]', 'as YYYY-MM-DD; today, by this computer, unless given')
    .option('--json', 'print one JSON object')
    .action(showDaily);
  return addExamples(command, [
    ['addend daily twelves', "today's layout"],
    ['addend daily twelves 2026-12-25 --json', "one day's deal number, for a program"],
  ]);
}

async function showDaily(
  gameId: string,
  date: string | undefined,
  options: { json?: boolean },
): Promise<void> {
  const entry = await loadEntry(gameId);
  const expert = createExpert(entry.rules);
  const daily = await runYielding(findDaily(expert, date ?? today()));
  if (options.json) return print(JSON.stringify({ game: entry.id, ...daily }));
  print(style.bold(`# ${entry.name}, the daily deal for ${daily.date}: deal ${daily.deal}`));
  print(layoutLines(expert.game.shape, numberedDeck('', Number(daily.deal))).join('\n'));
}

function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toJSON().slice(0, 10);
}
