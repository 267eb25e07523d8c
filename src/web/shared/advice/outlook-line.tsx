import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Outlook } from '../../../coach/outlook.js';
import { OUTLOOK_WORDS } from '../../../coach/words.js';
import type { TableState } from '../../session/mode.js';
import { usePage } from '../page.js';
import { rememberOutlook } from './memory.js';
import { cardsToAskAbout } from './question.js';
import { takeBackTo } from './take-back.js';
import './outlook-line.css';

const WORDS: Readonly<Record<Outlook['kind'], string>> = {
  winnable: '✓ Winnable',
  'no-longer': '✗ No longer winnable',
  never: '✗ Never was winnable',
  unknown: '? Not known',
};

/** The answer to "Can I still win?", kept up to date. */
export function OutlookLine(): JSX.Element {
  const page = usePage();
  const now = page.table.value;
  const [answer, setAnswer] = useState<{ about: TableState; outlook?: Outlook }>();
  useEffect(() => {
    const asking = new AbortController();
    const record = cardsToAskAbout(page);
    page.worker.runUntil(asking.signal, 'outlook', record).then(
      (found) => found && setAnswer({ about: now, outlook: rememberOutlook(page, record, found) }),
      () => setAnswer({ about: now, outlook: { kind: 'unknown' } }),
    );
    return (): void => asking.abort();
  }, [now]);
  const outlook = answer?.about === now ? answer.outlook : undefined;
  // It is worked out afresh after every move, and announced only when its answer changes.
  const latest = answer?.outlook?.kind;
  useEffect(() => latest && page.announcer.add(OUTLOOK_WORDS[latest]), [latest]);
  const back = outlook?.kind === 'no-longer' && takeBackTo(page, outlook.lastWinnable);
  return (
    <div class="outlook" data-outlook={outlook?.kind}>
      <span>{outlook ? WORDS[outlook.kind] : '…'}</span>
      {back && (
        <button type="button" onClick={back.run}>
          {back.label}
        </button>
      )}
    </div>
  );
}
