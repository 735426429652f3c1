// Keeps a second tap or Enter from landing on whatever the first one brought up, on every screen.

/** How long something new is safe from the input that brought it up. */
const SAFE_MS = 400;
/** How far apart, in pixels, two taps can be and still be at the same place. */
const SAME_PLACE = 24;
/** These only move about, so they may repeat. */
const MOVES = /^(Arrow|Page|Home$|End$|Tab$)/;

interface Input {
  key?: string;
  x?: number;
  y?: number;
  /** When the page last showed something new after it. */
  answeredAt?: number;
}

let last: Input = {};

/** Lets the next tap through, where the first one only asked for it. */
export function expectSecondTap(): void {
  last = {};
}

function isFresh(): boolean {
  const isAnswering = document.querySelector('[aria-busy=true]') !== null;
  return isAnswering || (last.answeredAt !== undefined && performance.now() - last.answeredAt < SAFE_MS);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isRepeatedTap({ clientX, clientY }: MouseEvent): boolean {
  if (last.x === undefined || last.y === undefined) return false;
  return Math.hypot(clientX - last.x, clientY - last.y) <= SAME_PLACE && isFresh();
}

function isRepeatedKey({ key, repeat, target }: KeyboardEvent): boolean {
  if (MOVES.test(key) || !(target instanceof Element)) return false;
  if (target.matches('textarea') || (target.matches('input[type=text]') && key !== 'Enter')) return false;
  // A heading has the focus only because it has just appeared, so this Enter was meant for what was there.
  if (key === 'Enter' && target.matches('h1, h2') && isFresh()) return true;
  return key === last.key && (isFresh() || (repeat && last.answeredAt !== undefined));
}

function onClick(event: MouseEvent): void {
  // A click that a key made has been judged as that key.
  if (event.detail === 0) return;
  if (isRepeatedTap(event)) ignore(event);
  else last = { x: event.clientX, y: event.clientY };
}

/** The press before an ignored click would move the focus, or open a menu. */
function onPress(event: MouseEvent): void {
  if (isRepeatedTap(event)) ignore(event);
}

function onKey(event: KeyboardEvent): void {
  if (isRepeatedKey(event)) ignore(event);
  else last = { key: event.key };
}

/** Any change to the elements or text under `root` counts as something new, so no screen has to say so. */
export function ignoreRepeats(root: Element): void {
  const changes = new MutationObserver(() => (last.answeredAt = performance.now()));
  changes.observe(root, { subtree: true, childList: true, characterData: true });
  const first = { capture: true };
  addEventListener('click', onClick, first);
  addEventListener('keydown', onKey, first);
  addEventListener('mousedown', onPress, first);
  // Text can be entered with no key, as by dictation, and the Enter after it is a new one.
  addEventListener('input', () => (last = {}), first);
}
