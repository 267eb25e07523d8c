import { effect, signal } from '@preact/signals';
import { formatLink, type Setup } from '../../../links/deal-link.js';
import { typedDeal } from '../../../links/named-deal.js';
import { deckOf } from '../../../play/along.js';
import { movesPlayed } from '../../../play/history.js';
import { sentences } from '../../../util/words.js';
import { type Message, type Mode, marked } from '../../session/mode.js';
import { GameResult } from '../../shared/game-end/result.js';
import type { Page } from '../../shared/page.js';
import {
  type AlongTable,
  alongTable,
  catchingUp,
  loadAlong,
  nextCardInWords,
  positionOn,
  saveAlong,
  savedAlongOf,
  trioInWords,
} from './along-table.js';
import { AlongControls } from './controls.js';
import { Corrections } from './corrections.js';

const isSameGame = (first: AlongTable, second: AlongTable): boolean =>
  JSON.stringify(savedAlongOf(first.entry, first.history)) ===
  JSON.stringify(savedAlongOf(second.entry, second.history));

/** Follows the saved game that is being played with real cards. */
export function alongMode(page: Page): Mode | undefined {
  const saved = loadAlong(page);
  if (!saved) return undefined;
  let { entry, game } = saved;
  const shown = signal(saved);
  const corrections = new Corrections(page, shown);
  const result = new GameResult(page, shown, { playAnother: () => page.routes.openPanel('ownCards') });
  // Another tab may play the same game on, or begin another.
  const catchUp = (): void => {
    const latest = loadAlong(page);
    if (!latest || isSameGame(latest, shown.peek())) return;
    if (formatLink({ entry }) !== formatLink({ entry: latest.entry })) ({ entry, game } = latest);
    shown.value = alongTable(entry, game, latest.history);
  };
  return {
    title: 'Play along',
    table: shown,
    // The order of the unseen cards is made up, so it has a hint of its own, which never peeks.
    allows: [],
    Controls: () => <AlongControls along={shown.value} onCorrect={() => corrections.open()} />,
    offers: corrections.offers,
    setHistory(history): void {
      shown.value = alongTable(entry, game, history);
      saveAlong(page, entry, history);
    },
    open(closed): void {
      result.study(closed);
      closed.addEventListener('abort', effect(catchUp));
    },
    share(history): Setup | string {
      if (game.view(positionOn(shown.value)).unseen.length > 0)
        return 'This game can be shared once all 52 cards have been seen.';
      return { entry, deal: typedDeal(deckOf(history)), moves: movesPlayed(history) };
    },
    prompt(): Message {
      const now = shown.value;
      const due = game.dueTrios(positionOn(now));
      const next = due.length > 0 ? trioInWords(now, due) : nextCardInWords(now);
      return {
        text: sentences(catchingUp(now), next),
        marks: marked(due.flat(), due.length > 1 ? 'look' : 'play'),
      };
    },
    result(): Message | undefined {
      const ended = result.message;
      return ended && { ...ended, text: sentences(catchingUp(shown.value), ended.text) };
    },
    objection(attempt): string | undefined {
      const now = positionOn(shown.value);
      if (game.judge(now, attempt).kind === 'miss' && !game.forgivesMisses)
        return 'Not yet: another trio comes first.';
      return attempt === 'deal' && game.view(now).unseen.length > 0
        ? 'Tap the rank of the card that you dealt.'
        : undefined;
    },
  };
}
