import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { reply } from '../current/messages.js';
import type { Message } from '../current/mode.js';
import { status } from '../current/mode.js';
import { Button } from '../ui/buttons.js';
import { More } from '../ui/more.js';
import { asShown } from './cards/wording.js';
import { toggleResult } from './commentary.js';
import { useFit } from './use-fit.js';
import './result-card.css';

/** How the game ended, and what to do next. It stands in for the message lines while it is up. */
export function ResultCard({ message }: { readonly message: Message }): JSX.Element {
  const { title = '', text, tone = '', actions = [] } = message;
  const room = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useFit(body, room);
  return (
    <div class="note-room holds-result">
      <div ref={room} class="result-room">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus when the last card leaves */}
        <section class={`result-card ${tone}`} data-result={status.value} aria-label="Result" tabIndex={0}>
          <div ref={body} class="result-body">
            <h2>{asShown(title)}</h2>
            <p>{asShown(text)}</p>
            {reply.value && <p class="result-reply">{asShown(reply.value.text)}</p>}
            <div class="result-steps">
              {actions.map(({ label, run }, index) => (
                <Button key={label} label={asShown(label)} primary={index === 0} onClick={run} />
              ))}
              <Button label="See the cards" onClick={toggleResult} />
            </div>
          </div>
          <More of={body} />
        </section>
      </div>
    </div>
  );
}
