// Words everything that the page says, from the Fluent files that it shares with the program.

import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import english from '../../crates/lexlock-play/locales/en.ftl?raw';
import lists from '../../crates/lexlock-play/locales/lists.ftl?raw';
import solvers from '../../crates/lexlock-play/locales/solvers.ftl?raw';
import type { Message, Value } from '../wasm/engine.js';

export const LOCALE = 'en';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

const bundle = new FluentBundle(LOCALE, { useIsolating: false });
for (const source of [english, solvers, lists])
  bundle.addResource(new FluentResource(source), { allowOverrides: true });

export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** Isolates a right-to-left value, so that the figures beside it stay in place. */
function isolated(text: string): string {
  return isRightToLeft(text) ? `\u2068${text}\u2069` : text;
}

function format({ id, values }: Message, isForPage: boolean): string {
  const found = bundle.getMessage(id);
  if (!found?.value) throw new Error(`no message has the id ${id}`);
  const variable = (value: Value): FluentVariable => {
    if (typeof value === 'number') return new FluentNumber(value, { useGrouping: false });
    if (typeof value === 'string') return isForPage ? isolated(value) : value;
    return format(value, isForPage);
  };
  const variables = Object.fromEntries(values.map(([name, value]) => [name, variable(value)]));
  const text = bundle.formatPattern(found.value, variables);
  const advice = isForPage && found.attributes['page'];
  return advice ? `${text} ${bundle.formatPattern(advice, variables)}` : text;
}

/** The text of a message, followed by its advice for the page. Ids are written out whole, to be checked. */
export function say(id: string, values: Record<string, Value> = {}): string {
  return format(message(id, values), true);
}

/** The same for a message from the engine. With no message there is no text. */
export function worded(said: Message | undefined): string {
  return said ? format(said, true) : '';
}

/** A message as every front end words it for a script, with no advice and no isolation marks. */
export function plain(said: Message): string {
  return format(said, false);
}

/** A message to put inside another. */
export function message(id: string, values: Record<string, Value> = {}): Message {
  return { id, values: Object.entries(values) };
}

/** Sentences as one text, without those that are missing. */
export function sentences(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join(' ');
}

/** What to tell the player of anything that was thrown. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
