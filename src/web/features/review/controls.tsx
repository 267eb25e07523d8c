import { Check, ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Pause, Play, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { usePage } from '../../shared/page.js';
import { isRunning } from '../../table/input/pace.js';
import { goTo } from '../../table/input/undo.js';
import { Button, Tool } from '../../ui/buttons.js';
import { type Stop, stopBeside } from './stops.js';
import './review.css';

export type LineMark = Pick<Stop, 'at' | 'kind'>;

interface ReviewControlsProps {
  readonly marks: readonly LineMark[];
  readonly stops: readonly Stop[];
  /** What its stops are called, in a game that may have some. */
  readonly stopName?: string;
  /** The moves before the one that play would go on from. */
  readonly resumeAt: number;
  onStop(at: number): void;
  /** Given if the deal has other tries. */
  onTries?(): void;
  /** A past game can only be looked at. */
  onPlayOn?(): void;
}

/** Just after a move, that move is still what the player is looking at. */
export const playOnLabel = (at: number, resumeAt: number): string =>
  at <= resumeAt + 1 ? 'Play on from here' : `Play from move ${resumeAt + 1}`;

export function ReviewControls(props: ReviewControlsProps): JSX.Element {
  const { marks, resumeAt, onTries, onPlayOn } = props;
  const { routes, table } = usePage();
  return (
    <div class="review-controls">
      <Timeline marks={marks} />
      <Steps {...props} />
      <div class="review-exits">
        {onPlayOn && (
          <Button label={playOnLabel(table.value.history.at, resumeAt)} primary onClick={onPlayOn} />
        )}
        {onTries && <Button label="Tries" onClick={onTries} />}
        <Button label="End review" primary={!onPlayOn} onClick={routes.goBack} />
      </div>
    </div>
  );
}

const MARKS: Readonly<Record<Stop['kind'], { readonly sign: () => JSX.Element; readonly words: string }>> = {
  through: { sign: () => <Check />, words: 'a tight spot that you got through' },
  miss: { sign: () => <b>!</b>, words: 'a miss' },
  losing: { sign: () => <X />, words: 'the losing move' },
};

function Timeline({ marks }: Pick<ReviewControlsProps, 'marks'>): JSX.Element {
  const page = usePage();
  const { at, steps } = page.table.value.history;
  const along = (moves: number): Record<string, string> => ({ '--along': `${moves / (steps.length || 1)}` });
  const here = marks.findLast((mark) => mark.at === at);
  return (
    <div class="timeline" style={along(at)}>
      <input
        type="range"
        min={0}
        max={steps.length}
        value={at}
        aria-label="Timeline"
        aria-valuetext={`After ${at} of ${steps.length} moves${here ? `, at ${MARKS[here.kind].words}` : ''}`}
        onInput={({ currentTarget }) => goTo(page, currentTarget.valueAsNumber)}
      />
      {marks.map((mark) => (
        <span
          key={mark.at}
          class={mark === here ? 'line-mark current' : 'line-mark'}
          data-kind={mark.kind}
          style={along(mark.at)}
          aria-hidden="true"
        >
          {MARKS[mark.kind].sign()}
        </span>
      ))}
    </div>
  );
}

function Steps({ stops, stopName, onStop }: ReviewControlsProps): JSX.Element {
  const page = usePage();
  const { at, steps } = page.table.value.history;
  const isPlaying = isRunning(page);
  const atEnd = at === steps.length;
  const togglePlay = (): void => {
    page.running.value = !isPlaying;
  };
  const toStop = (way: 'previous' | 'next', label: string, icon: typeof Play): JSX.Element => {
    const stop = stopBeside(stops, at, way);
    return <Tool icon={icon} label={label} disabled={!stop} onClick={() => stop && onStop(stop.at)} />;
  };
  return (
    <div class="review-steps">
      {stopName && toStop('previous', `Previous ${stopName}`, ChevronsLeft)}
      <Tool icon={ChevronLeft} label="Back" disabled={at === 0} onClick={() => goTo(page, at - 1)} />
      <Tool
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause' : 'Run'}
        disabled={atEnd}
        onClick={togglePlay}
      />
      <Tool icon={ChevronRight} label="Next" disabled={atEnd} onClick={() => goTo(page, at + 1)} />
      {stopName && toStop('next', `Next ${stopName}`, ChevronsRight)}
    </div>
  );
}
