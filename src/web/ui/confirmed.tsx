import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from './buttons.js';

interface ConfirmedProps {
  readonly label: string;
  readonly question: string;
  readonly no: string;
  readonly yes: string;
  onConfirm(): void;
}

/** A button that asks before it does what cannot be taken back. */
export function Confirmed({ label, question, no, yes, onConfirm }: ConfirmedProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const asking = useRef<HTMLDivElement>(null);
  useEffect(() => void asking.current?.scrollIntoView({ block: 'nearest' }), [isAsking]);
  const answer = (isSure: boolean): void => {
    setAsking(false);
    opener.current?.focus();
    if (isSure) onConfirm();
  };
  return (
    <>
      <div class="row">
        <button
          ref={opener}
          type="button"
          class="button"
          aria-expanded={isAsking}
          onClick={() => setAsking(!isAsking)}
        >
          {label}
        </button>
      </div>
      {isAsking && (
        <div class="stack" ref={asking}>
          <p class="problem" role="alert">
            {question}
          </p>
          <div class="row">
            <Button label={no} primary onClick={() => answer(false)} />
            <Button label={yes} onClick={() => answer(true)} />
          </div>
        </div>
      )}
    </>
  );
}
