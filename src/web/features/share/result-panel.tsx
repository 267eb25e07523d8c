import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { LONGEST_SENDER_NAME } from '../../../links/claim.js';
import { resultKey } from '../../../progress/result.js';
import {
  type Contest,
  contestAt,
  isPuzzle,
  type OwnResult,
  ownResult,
  theirResults,
} from '../../shared/comparing/results.js';
import { SideBySide } from '../../shared/comparing/side-by-side.js';
import { type Page, usePage } from '../../shared/page.js';
import { loadResults } from '../../storage/results.js';
import { Action, Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { isPrivateAddress } from '../../ui/shared-link.js';
import { numberOf, PRIVATE_CAUTION, resultMessage } from './message.js';
import { SharePanel } from './share-panel.js';
import './result-panel.css';

/** With neither a stored result's game and deal nor a puzzle's link, it is about what is on the table. */
interface Subject {
  readonly game?: string;
  readonly deal?: string;
  readonly puzzle?: string;
}

interface Finished {
  readonly contest: Contest;
  readonly own: OwnResult;
}

const COPIED = 'It is copied. Paste it into a message.';

async function findFinished(page: Page, { game, deal, puzzle }: Subject): Promise<Finished | undefined> {
  const link =
    game && deal
      ? (await loadResults(page.storage))?.find((result) => resultKey(result) === resultKey({ game, deal }))
          ?.link
      : (puzzle ?? page.mode.peek().link);
  const contest = contestAt(link);
  page.settings.change({ senderId: page.settings.peek().senderId || Math.random().toString(36).slice(2, 8) });
  const own = contest && (await ownResult(page, contest));
  return contest && own && { contest, own };
}

export function ShareResultPanel({ game, deal, puzzle }: Subject): JSX.Element | null {
  const page = usePage();
  const [finished, setFinished] = useState<Finished | undefined | 'loading'>('loading');
  useEffect(() => void findFinished(page, { game, deal, puzzle }).then(setFinished), [game, deal, puzzle]);
  const isOnTable = !game && !puzzle;
  if (finished === 'loading') return null;
  // A shared position and a game with real cards count for nothing, but their cards can be sent.
  if (!finished && isOnTable) return <SharePanel />;
  return (
    <Dialog title="Share your result">
      {finished ? (
        <Sending {...finished} compares={!(isOnTable && page.commentary.isResultUp.value)} />
      ) : (
        <p>There is no result of that to share.</p>
      )}
      {finished && isOnTable && !isPuzzle(finished.contest) && (
        <Action
          label="Share the moves instead"
          detail="That gives away how you played."
          onClick={() => page.routes.openPanel('share', { wantsMoves: true })}
        />
      )}
    </Dialog>
  );
}

/** It `compares` unless the result's card has just done so. */
function Sending({ contest, own, compares }: Finished & { readonly compares: boolean }): JSX.Element {
  const page = usePage();
  const [report, setReport] = useState('');
  const box = useRef<HTMLParagraphElement>(null);
  const isPrivate = isPrivateAddress(location);
  const { line, hash } = resultMessage(page, contest, own, isPrivate);
  const link = new URL(hash, location.href).href;
  // Some apps keep only one of a shared text and its URL, so the link goes in the text.
  const text = `${line}\n${link}`;
  const theirs = compares ? theirResults(page, contest) : [];
  const canSend = 'share' in navigator;

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setReport(COPIED);
    } catch {
      // A page that is served without HTTPS has only the old way to the clipboard.
      if (box.current) getSelection()?.selectAllChildren(box.current);
      setReport(
        document.execCommand('copy')
          ? COPIED
          : 'This browser would not copy it. It is selected above, for you to copy.',
      );
    }
  };
  const send = (): unknown =>
    navigator.share({ text }).catch(({ name }: Error) => {
      // The player thought better of it, or tapped again while the sheet was rising.
      if (name !== 'AbortError' && name !== 'InvalidStateError') copy();
    });

  return (
    <>
      {theirs.length > 0 && <SideBySide contest={contest} own={own.claim} theirs={theirs} />}
      <label class="field">
        Your name (optional)
        <input
          value={page.settings.value.senderName}
          maxLength={LONGEST_SENDER_NAME}
          autocomplete="given-name"
          onInput={({ currentTarget }) => page.settings.change({ senderName: currentTarget.value })}
        />
      </label>
      <p ref={box} class="result-message">
        {line}
        {'\n'}
        <small>{link}</small>
      </p>
      <div class="row result-sending">
        {canSend && <Button label="Send…" primary onClick={send} />}
        <Button label="Copy" primary={!canSend} onClick={copy} />
        <p role="status" class="report">
          {report}
        </p>
      </div>
      <p class="quiet">
        {isPrivate
          ? `${PRIVATE_CAUTION}${
              numberOf(contest) ? ' The message has the number, for their own copy of Addend.' : ''
            }`
          : 'The link opens the same cards from the start, and shows none of your moves.'}
      </p>
    </>
  );
}
