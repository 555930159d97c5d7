import type { Attachment } from 'svelte/attachments';
import { boundTo } from './key-reader';
import { TEXT_FIELD } from './keys';

// The second half of a double click, and a held key's repeats, were aimed at what was there before the first half
// took effect. They are dropped here, for every screen, unless that same thing is still there and means the same.

/** What a press was aimed at. */
interface Aim {
  control: Element;
  /** What a `repeatable` control stood for at the time. */
  subject: unknown;
}

const CONTROL = 'button, summary, label, input, select, textarea, [role=option]';
/** A steady run of clicks is counted as one long multiple click, and must not be shut out for ever. */
const CLICK_RUN_MILLISECONDS = 500;
const DOUBLE_TAP = { milliseconds: 350, pixels: 20 };
const KEYS_TO_HOLD = /^(Arrow.+|Page.+|[-+=.])$/;
const CHORDS_TO_HOLD = { '$mod+Z': true, '$mod+Shift+Z': true, '$mod+Y': true };

const subjects = new WeakMap<Element, () => unknown>();
let lastPress: { aim: Aim; at: number } | undefined;
let lastTouch: PointerEvent | undefined;
let heldOn: Aim | undefined;
let isStray = false;

/**
 * Lets the buttons in an element count every click of a quick run, as a stepper's do. A run ends when `subject`
 * changes: a die's faces repeat within one roll, and not into the next.
 */
export function repeatable(subject: () => unknown = () => true): Attachment {
  return (element) => void subjects.set(element, subject);
}

/** For what acts on pointer events, which come too early to be dropped. */
export function isStrayPress(): boolean {
  return isStray;
}

function subjectOf(element: Element | null): unknown {
  return element ? (subjects.get(element)?.() ?? subjectOf(element.parentElement)) : undefined;
}

function aimOf({ target }: Event): Aim {
  const element = target instanceof Element ? target : document.body;
  return { control: element.closest(CONTROL) ?? element, subject: subjectOf(element) };
}

/** A plain button may stay put and yet mean the next thing: the next scenario's Delete, the next step's Next. */
function repeats(first: Aim | undefined, { control, subject }: Aim): boolean {
  if (control !== first?.control || subject !== first.subject) return false;
  return subject !== undefined || !control.matches('button');
}

function judgePress(event: MouseEvent, count: number): void {
  const aim = aimOf(event);
  const isInRun =
    count === 2 || (count > 2 && event.timeStamp - (lastPress?.at ?? 0) < CLICK_RUN_MILLISECONDS);
  isStray = isInRun && !repeats(lastPress?.aim, aim);
  if (!isStray) lastPress = { aim, at: event.timeStamp };
}

/** The browser counts taps only once the finger has lifted, which is too late for the table. */
function onPointerDown(event: PointerEvent): void {
  const before = lastTouch;
  lastTouch = event.pointerType === 'touch' ? event : undefined;
  isStray = false;
  if (!lastTouch || !event.isPrimary) return;
  const isSecond =
    before !== undefined &&
    event.timeStamp - (lastPress?.at ?? 0) < DOUBLE_TAP.milliseconds &&
    Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < DOUBLE_TAP.pixels;
  judgePress(event, isSecond ? 2 : 1);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function dropIfStray(event: MouseEvent): void {
  // A click made by a key has no count.
  if (isStray && event.detail > 0) drop(event);
}

function onMouseDown(event: MouseEvent): void {
  if (!lastTouch && event.button === 0) judgePress(event, event.detail);
  dropIfStray(event);
}

function mayBeHeld(event: KeyboardEvent): boolean {
  const aim = aimOf(event);
  const { control } = aim;
  if (event.key === 'Tab') return true;
  if (event.key === 'Enter') return control.matches('button, textarea') && repeats(heldOn, aim);
  if (control.matches(TEXT_FIELD)) return event.key !== 'Escape' && repeats(heldOn, aim);
  return KEYS_TO_HOLD.test(event.key) || boundTo(CHORDS_TO_HOLD, event) === true;
}

function onKeyDown(event: KeyboardEvent): void {
  if (!event.repeat) heldOn = aimOf(event);
  else if (!mayBeHeld(event)) drop(event);
}

/** Call it before anything else listens. */
export function dropStrayInput(): void {
  window.addEventListener('pointerdown', onPointerDown, true);
  window.addEventListener('mousedown', onMouseDown, true);
  window.addEventListener('click', dropIfStray, true);
  window.addEventListener('dblclick', dropIfStray, true);
  window.addEventListener('keydown', onKeyDown, true);
}
