import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { causeOf } from '../storage/database.js';

type Work = (signal: AbortSignal) => Promise<string | undefined>;

/** Runs work and reports on it. Closing the panel stops work that has not begun to write. */
export function useWork(): [run: (doing: string, work: Work) => void, report: JSX.Element] {
  const [{ text, isProblem }, setReport] = useState({ text: '', isProblem: false });
  const line = useRef<HTMLParagraphElement>(null);
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => (): void => closing.abort(), []);
  useEffect(() => void (text && line.current?.scrollIntoView({ block: 'nearest' })), [text]);
  const run = async (doing: string, work: Work): Promise<void> => {
    setReport({ text: doing, isProblem: false });
    try {
      setReport({ text: (await work(closing.signal)) ?? '', isProblem: false });
    } catch (error) {
      const isStorage = error instanceof DOMException || !(error instanceof Error);
      const why = isStorage ? `That did not work: ${causeOf(error)}` : error.message;
      setReport({ text: `${why} Nothing was changed.`, isProblem: true });
    }
  };
  return [
    run,
    <p key="report" ref={line} role="status" class={isProblem ? 'problem' : 'report'}>
      {text}
    </p>,
  ];
}
