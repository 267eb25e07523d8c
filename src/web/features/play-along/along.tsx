import { signal } from '@preact/signals';
import { formatLink, type Setup } from '../../../links/deal-link.js';
import { typedDeal } from '../../../links/named-deal.js';
import { deckOf } from '../../../play/along.js';
import { movesPlayed } from '../../../play/history.js';
import { marked } from '../../session/messages.js';
import type { Message, Mode } from '../../session/mode.js';
import { openPanel } from '../../session/routes.js';
import { onRecordsChange } from '../../storage/database.js';
import { ALONG_DRAFT, drafts } from '../../storage/local-store.js';
import { sentences } from '../../table/narration/spoken-words.js';
import { ending } from '../../shared/game-end/result.js';
import {
  alongTable,
  catchingUp,
  loadAlong,
  nextCardInWords,
  positionOn,
  saveAlong,
  trioInWords,
} from './along-table.js';
import { AlongControls } from './controls.js';
import { Corrections } from './corrections.js';

/** Follows the saved game that is being played with real cards. */
export function alongMode(): Mode | undefined {
  const saved = loadAlong();
  if (!saved) return undefined;
  let { entry, game } = saved;
  const shown = signal(saved);
  const corrections = new Corrections(shown);
  const closing = new AbortController();
  // Another tab may play the same game on, or begin another.
  const catchUp = (): void => {
    const latest = loadAlong();
    if (!latest) return;
    if (formatLink({ entry }) !== formatLink({ entry: latest.entry })) ({ entry, game } = latest);
    shown.value = alongTable(entry, game, latest.history);
  };
  drafts.follow(ALONG_DRAFT, catchUp, closing.signal);
  onRecordsChange((news) => news === 'imported' && !closing.signal.aborted && catchUp());
  return {
    title: 'Play along',
    table: shown,
    // The order of the unseen cards is made up, so it has a hint of its own, which never peeks.
    allows: [],
    Controls: () => <AlongControls along={shown.value} onCorrect={() => corrections.open()} />,
    offers: corrections.offers,
    setHistory(history): void {
      shown.value = alongTable(entry, game, history);
      saveAlong(entry, history);
    },
    close: () => closing.abort(),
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
      const ended = ending(() => openPanel('cardEntry'));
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
