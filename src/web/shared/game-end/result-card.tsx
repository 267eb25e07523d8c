import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { asShown } from '../../table/cards/wording.js';
import { useFit } from '../../table/tray/use-fit.js';
import { Button } from '../../ui/buttons.js';
import { More } from '../../ui/more.js';
import { SideBySide, useComparedResults } from '../comparing/side-by-side.js';
import { usePage } from '../page.js';
import type { Ending } from './result.js';
import { useTightSpotsFigure } from './tight-spots.js';
import './result-card.css';

/** How the game ended, and what to do next. It stands in for the message lines while it is up. */
export function ResultCard(): JSX.Element {
  const { commentary, status, table, messages, routes } = usePage();
  const ending: Ending = commentary.result.value ?? { text: '' };
  const { title = '', text, remark = text, tone = '', picture, actions = [] } = ending;
  const tightSpots = useTightSpotsFigure(ending.countsTightSpots === true);
  const figures = [...(tightSpots ? [tightSpots] : []), ...(ending.figures ?? [])];
  const seeCards = { label: 'See the cards', run: commentary.toggleResult };
  // A win leaves no cards to see.
  const steps = status.value === 'won' ? actions : [...actions, seeCards];
  const room = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const comparison = useComparedResults();
  useFit(body, room);
  return (
    <div class="note-room holds-result">
      <div ref={room} class="result-room" data-covered={routes.panels.value.length > 0 || undefined}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus when the last card leaves */}
        <section class={`result-card ${tone}`} data-result={status.value} aria-label="Result" tabIndex={0}>
          <div ref={body} class="result-body">
            <h2>{asShown(table.value, title)}</h2>
            {remark && <p>{asShown(table.value, remark)}</p>}
            {figures.length > 0 && (
              <ul class="result-figures">
                {figures.map((figure) => (
                  <li key={figure.label} class={figure === tightSpots ? 'awaited' : undefined}>
                    <b>{figure.value}</b> {figure.label}
                  </li>
                ))}
              </ul>
            )}
            {picture}
            {comparison && <SideBySide {...comparison} />}
            {messages.reply.value && (
              <p class="result-reply">{asShown(table.value, messages.reply.value.text)}</p>
            )}
            <div class="result-steps">
              {steps.map(({ label, run }, index) => (
                <Button key={label} label={asShown(table.value, label)} primary={index === 0} onClick={run} />
              ))}
            </div>
          </div>
          <More of={body} />
        </section>
      </div>
    </div>
  );
}
