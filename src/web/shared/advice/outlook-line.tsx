import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Outlook } from '../../../coach/outlook.js';
import { OUTLOOK_WORDS } from '../../../coach/words.js';
import { consult } from '../../worker/client.js';
import { cardsToAskAbout } from './question.js';
import { type Table, table } from '../../session/mode.js';
import { announceAlso } from '../../table/narration/announcer.js';
import { takeBackTo } from '../game-end/result.js';
import './outlook-line.css';

const WORDS: Readonly<Record<Outlook['kind'], string>> = {
  winnable: '✓ Winnable',
  'no-longer': '✗ No longer winnable',
  never: '✗ Never was winnable',
  unknown: '? Not known',
};

let announced: Outlook['kind'] | undefined;

/** It is worked out afresh after every move, and announced only when its answer changes. */
function announceOutlook(kind: Outlook['kind']): void {
  if (kind !== announced) announceAlso(OUTLOOK_WORDS[kind]);
  announced = kind;
}

/** The answer to "Can I still win?", kept up to date. */
export function OutlookLine(): JSX.Element {
  const now = table.value;
  const [answer, setAnswer] = useState<{ about: Table; outlook?: Outlook }>();
  useEffect(() => {
    const asking = new AbortController();
    consult(asking.signal, 'outlook', cardsToAskAbout()).then(
      (outlook) => outlook && setAnswer({ about: now, outlook }),
      () => setAnswer({ about: now, outlook: { kind: 'unknown' } }),
    );
    return (): void => asking.abort();
  }, [now]);
  const outlook = answer?.about === now ? answer.outlook : undefined;
  useEffect(() => outlook && announceOutlook(outlook.kind), [outlook]);
  const back = outlook?.kind === 'no-longer' && takeBackTo(outlook.lastWinnable);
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
