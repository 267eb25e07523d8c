import { fullAddress } from '../links/address.js';
import type { Result } from '../progress/result.js';
import { oldestFirst } from '../progress/statistics.js';
import { asSpreadsheetText, csvRow } from '../util/csv.js';
import type { SavedRules } from './format.js';
import { gameNames } from './game-names.js';

const COLUMNS =
  'game,deal,finished_utc,outcome,score,seconds,helped,winnable,simple_player_wins,link,kind,gave_up,daily_date';
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';
/** A spreadsheet rounds a number of more than 15 digits. */
const PLAIN_DEAL = /^(ms)?\d{1,15}$/;

const yesOrNo = (answer: boolean | null): string => (answer === null ? '' : answer ? 'yes' : 'no');

/** One row for each result, the oldest first. `page` is the address that its links begin with. */
export function historyCsv(
  results: readonly Result[],
  page: string,
  saved: readonly SavedRules[] = [],
): string {
  const ordered = oldestFirst(results);
  const names = gameNames(ordered.toReversed(), saved);
  const rows = ordered.map((result) =>
    csvRow([
      asSpreadsheetText(names.get(result.game) ?? result.game),
      PLAIN_DEAL.test(result.deal) ? result.deal : asSpreadsheetText(result.deal),
      // biome-ignore lint/style/noRestrictedGlobals: it formats a given instant, and reads no clock
      new Date(result.finishedAt).toISOString().replace('T', ' ').slice(0, -5),
      result.outcome,
      String(result.score),
      String(result.seconds),
      yesOrNo(result.helped),
      result.winnable ?? '',
      yesOrNo(result.simpleWins),
      fullAddress(result.link, page) ?? asSpreadsheetText(result.link),
      result.along ? 'along' : (result.kind ?? ''),
      yesOrNo(result.gaveUp ?? false),
      result.daily ?? '',
    ]),
  );
  return `${BYTE_ORDER_MARK}${[COLUMNS, ...rows].join('\r\n')}\r\n`;
}
