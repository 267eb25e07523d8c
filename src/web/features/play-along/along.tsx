import { cardsTold, UNSEEN } from '../../../cards/written-position.js';
import { alongIdIn, isAlongLink } from '../../../links/along-link.js';
import { badLink, parseLink, type Setup } from '../../../links/deal-link.js';
import { toldDeal } from '../../../links/named-deal.js';
import { currentPosition, movesPlayed } from '../../../play/history.js';
import { sentences } from '../../../util/words.js';
import type { Extra, Message, Mode } from '../../session/mode.js';
import { GameResult } from '../../shared/game-end/result.js';
import type { Page } from '../../shared/page.js';
import { AlongGame } from './along-game.js';
import { AlongControls } from './controls.js';
import { Corrections } from './corrections.js';
import { catchingUp, promptAlong } from './words.js';

/** The link of a saved game, or the start of a new one. */
export type AlongRequest = { readonly link: string } | { readonly setup: Setup };

function gameFor(page: Page, request: AlongRequest): AlongGame {
  if ('setup' in request) return new AlongGame(page, request.setup, Date.now().toString(36));
  const { entry, deal, moves } = parseLink(request.link);
  if (!deal) throw badLink('It names no cards to play along with.');
  return new AlongGame(page, { entry, deal, moves }, alongIdIn(request.link));
}

/** Follows a game that is played with real cards, and asks for each card as it is turned. */
export async function alongMode(page: Page, request: AlongRequest): Promise<Mode> {
  const { routes } = page;
  const along = gameFor(page, request);
  await along.load();
  const { table, link } = along;
  const { entry, game } = table.value;
  const corrections = new Corrections(page, along);
  const result = new GameResult(page, table, { playAnother: () => routes.openPanel('ownCards') });
  const left = routes.trail.value[0]?.mode.link;
  const leave = (): unknown =>
    left && !isAlongLink(left)
      ? routes.openMode('address', { link: left, asLeft: true })
      : routes.openMode('play', { entry, deal: 'latest' });
  return {
    title: 'Play along',
    link,
    table,
    // The coach's other answers are of cards that are all known.
    get allows(): readonly Extra[] {
      return cardsTold(table.value.told).includes(UNSEEN) ? [] : ['hints'];
    },
    hasKeypad: game.view(table.value.history.positions[0]).faceDown > 0,
    Controls: () => <AlongControls along={along} onCorrect={() => corrections.open()} onLeave={leave} />,
    offers: corrections.offers,
    setHistory: (history) => along.play(history),
    noteHelp: () => along.noteHelp(),
    tries: () => along.tries,
    open(closed): void {
      along.follow(closed);
      result.study(closed);
    },
    share(history): Setup {
      const { told, hasSuits } = table.value;
      return { entry, deal: toldDeal(game, told, hasSuits), moves: movesPlayed(history) };
    },
    prompt: () => promptAlong(table.value),
    result(): Message | undefined {
      const ended = result.message;
      return ended && { ...ended, text: sentences(catchingUp(table.value), ended.text) };
    },
    objection(attempt): string | undefined {
      const isMiss = game.judge(currentPosition(table.value.history), attempt).kind === 'miss';
      return isMiss && !game.forgivesMisses
        ? `Not yet: there is a ${game.takeName} to take first.`
        : undefined;
    },
  };
}
