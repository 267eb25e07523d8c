import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { causeOf } from '../../storage/database.js';
import { Button } from '../../ui/buttons.js';

/** What to tell the player, and any file that was made for them. */
export interface WorkReport {
  readonly text: string;
  readonly file?: File;
  readonly isProblem?: boolean;
}

type Work = () => Promise<WorkReport | string | undefined>;

/** Runs work and reports on it. Closing the panel stops nothing: the report then goes to `onClosed`. */
export function useWork(
  onClosed?: (text: string) => void,
): [run: (doing: string, work: Work) => void, report: JSX.Element] {
  const [{ text, file, isProblem }, setReport] = useState<WorkReport>({ text: '' });
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => void (text && line.current?.scrollIntoView({ block: 'nearest' })), [text]);

  const run = async (doing: string, work: Work): Promise<void> => {
    setReport({ text: doing });
    const done = await work().catch(problemWith);
    const report = typeof done === 'object' ? done : { text: done ?? '' };
    if (line.current?.isConnected) setReport(report);
    else onClosed?.(report.text);
  };
  // An installed app on an iPhone may ignore a download. The share sheet needs a tap of its own.
  const send = (files: File[]): unknown =>
    navigator.share({ files }).catch(({ name }: Error) => {
      if (name !== 'AbortError')
        setReport({ text: 'This browser would not send the file. Look in your downloads.' });
    });
  return [
    run,
    <>
      <p ref={line} role="status" class={isProblem ? 'problem' : 'report'}>
        {text}
      </p>
      {file && navigator.canShare?.({ files: [file] }) && (
        <Button label="Send or save the file…" onClick={() => send([file])} />
      )}
    </>,
  ];
}

function problemWith(error: unknown): WorkReport {
  const isStorage = error instanceof DOMException || !(error instanceof Error);
  const why = isStorage ? `That did not work: ${causeOf(error)}` : error.message;
  return { text: `${why} Nothing was changed.`, isProblem: true };
}
