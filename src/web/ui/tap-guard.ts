const DOUBLE_TAP_MS = 400;
const SAME_SPOT = 24;
const HIT_FROM_WITHIN = 'button, label, a, summary, [data-control]';
/** A panel itself is hit only from outside, where a tap closes it. */
const CONTROLS = `${HIT_FROM_WITHIN}, input, select, dialog`;
/** After a touch, the browser may click this late, on whatever is there by then. */
export const CLICK_FOLLOWS_WITHIN_MS = 700;

/** VoiceOver makes up a pointer of less than a pixel, which may be anywhere, and then clicks what it means. */
export const isMadeUp = ({ width, height }: Pick<PointerEvent, 'width' | 'height'>): boolean =>
  width < 1 && height < 1;

/** A control as a player knows it: by its words and its place, whichever element draws it. */
interface Sighting {
  readonly name: string;
  readonly box: DOMRect;
}

interface Tap {
  readonly x: number;
  readonly y: number;
  /** The controls that it may reach. */
  readonly known: readonly Sighting[];
  /** Those that a second tap may reach. */
  readonly knownNext: readonly Sighting[];
  liftedAt: number;
  hasClicked?: boolean;
}

/**
 * Keeps a tap, and a second one in the same spot, from any control that was not there when the first began.
 * It stands before every handler on the page, so no control has to think of it.
 */
export function guardTaps(): void {
  let tap: Tap | undefined;

  const stopIfStray = (event: Event): void => {
    if (!tap || tap.hasClicked || event.timeStamp - tap.liftedAt > CLICK_FOLLOWS_WITHIN_MS) return;
    if (!isStray(event, tap.known)) return;
    event.stopPropagation();
    event.preventDefault();
  };
  listen('pointerdown', (event) => {
    if (isMadeUp(event)) {
      tap = undefined;
      return;
    }
    const { clientX: x, clientY: y, timeStamp, target } = event;
    const seen = controlsAround(x, y, target as Element);
    const isSecond =
      tap && timeStamp - tap.liftedAt <= DOUBLE_TAP_MS && Math.hypot(x - tap.x, y - tap.y) <= SAME_SPOT;
    const earlier = tap && isSecond ? tap.knownNext : seen;
    const known = seen.filter((control) => isAmong(control, earlier));
    // A finger that is drumming on Deal takes more than one tap to stop.
    tap = { x, y, known, knownNext: isStray(event, known) ? known : seen, liftedAt: Infinity };
    stopIfStray(event);
    if (event.defaultPrevented) holdStill(target as Element);
  });
  listen('pointerup', ({ timeStamp }) => {
    if (tap) tap.liftedAt = timeStamp;
  });
  // A list drops down at this, with no click.
  listen('mousedown', stopIfStray);
  listen('click', (event) => {
    // Keyboards and screen readers click with no pointer, so that none has just lifted.
    if (event.detail === 0 || tap?.liftedAt === Infinity) return;
    stopIfStray(event);
    if (tap) tap.hasClicked = true;
  });
  for (const type of ['pointercancel', 'keydown'] as const) listen(type, () => (tap = undefined));
}

function listen<Type extends keyof DocumentEventMap>(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => unknown,
): void {
  document.addEventListener(type, listener, true);
}

/** A slider follows a finger whatever becomes of the pointer's events, unless it is disabled. */
function holdStill(target: Element): void {
  if (!(target instanceof HTMLInputElement) || target.type !== 'range' || target.disabled) return;
  target.disabled = true;
  setTimeout(() => (target.disabled = false), DOUBLE_TAP_MS);
}

function isStray({ target }: Event, known: readonly Sighting[]): boolean {
  const control = controlAt(target as Element);
  return control !== undefined && !isAmong(sight(control), known);
}

function isAmong({ name, box }: Sighting, known: readonly Sighting[]): boolean {
  return known.some(
    (each) =>
      each.name === name &&
      2 * Math.abs(each.box.x - box.x) <= box.width &&
      2 * Math.abs(each.box.y - box.y) <= box.height,
  );
}

/**
 * Found by hit-testing, since a button under a panel is not there for a finger. That is slow on a table full of cards,
 * so it is done only where another control may be.
 */
function controlsAround(x: number, y: number, target: Element): Sighting[] {
  const touched = controlAt(target);
  const others = [...document.querySelectorAll(CONTROLS)]
    .filter((control) => control !== touched)
    .map((control) => control.getBoundingClientRect());
  const own = touched?.getBoundingClientRect();
  // Any that is also at the touch itself lies beneath the touched control, for as far as that reaches.
  const mayShow = (box: DOMRect, at: number, down: number): boolean =>
    holds(box, at, down) && !(own && holds(own, at, down) && holds(box, x, y));
  const steps = [-SAME_SPOT, 0, SAME_SPOT];
  const around = steps
    .flatMap((dx) => steps.map((dy) => [x + dx, y + dy]))
    .filter(([at, down]) => others.some((box) => mayShow(box, at, down)))
    .map(([at, down]) => controlAt(document.elementFromPoint(at, down)));
  return [...new Set([touched, ...around])].flatMap((control) => (control ? sight(control) : []));
}

const holds = ({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean =>
  left <= x && x <= right && top <= y && y <= bottom;

function controlAt(element: Element | null): Element | undefined {
  const control = element?.closest(HIT_FROM_WITHIN) ?? element;
  return control?.matches(CONTROLS) ? control : undefined;
}

/** `data-control` names a control whose words do not tell whether it is still the same one. */
function sight(control: Element): Sighting {
  const attribute = (name: string): string | null => control.getAttribute(name);
  const description = document.getElementById(attribute('aria-describedby') ?? '');
  const name =
    attribute('data-control') ??
    [attribute('aria-label') ?? control.textContent, description?.textContent].join();
  return { name, box: control.getBoundingClientRect() };
}
