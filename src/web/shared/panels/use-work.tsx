import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { sentences } from '../../../util/words.js';
import { causeOf } from '../../storage/database.js';
import { Button } from '../../ui/buttons.js';
import { canSend, handOver, send } from '../../ui/hand-over.js';

/** What to tell the player, and any file to hand them. */
export interface WorkReport {
  readonly text: string;
  readonly file?: File;
  readonly isProblem?: boolean;
}

interface ShownReport extends WorkReport {
  /** What became of the file. */
  readonly fate?: string;
}

type Work = () => Promise<WorkReport | string | undefined>;

/** Runs work and reports on it. Closing the panel stops nothing: the report then goes to `onClosed`. */
export function useWork(
  onClosed?: (text: string) => void,
): [run: (doing: string, work: Work) => void, report: JSX.Element] {
  const [{ text, file, fate = '', isProblem }, setReport] = useState<ShownReport>({ text: '' });
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => void (text && line.current?.scrollIntoView({ block: 'nearest' })), [text]);

  const run = async (doing: string, work: Work): Promise<void> => {
    setReport({ text: doing });
    const done = await work().catch(problemWith);
    const report: WorkReport = typeof done === 'object' ? done : { text: done ?? '' };
    const fate = report.file ? await handOver(report.file) : '';
    if (line.current?.isConnected) setReport({ ...report, fate });
    else onClosed?.(sentences(report.text, fate));
  };
  return [
    run,
    <>
      <p ref={line} role="status" class={isProblem ? 'problem' : 'report'}>
        {sentences(text, fate)}
      </p>
      {file && canSend(file) && (
        <Button
          label="Send or save the file…"
          onClick={async () => setReport({ text, file, fate: await send(file) })}
        />
      )}
    </>,
  ];
}

function problemWith(error: unknown): WorkReport {
  const isStorage = error instanceof DOMException || !(error instanceof Error);
  const why = isStorage ? `That did not work: ${causeOf(error)}` : error.message;
  return { text: `${why} Nothing was changed.`, isProblem: true };
}
