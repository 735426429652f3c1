// Small helpers for wording.

export const LEVEL_NAMES = ['any word', 'very easy', 'easy', 'average', 'hard', 'very hard'];

/** The core's reasons are clauses; on the page they stand alone. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? '' : '.');
}

export function messageOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

export function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export function directionOf(texts: string[]): 'rtl' | 'ltr' {
  return texts.some((text) => RIGHT_TO_LEFT.test(text)) ? 'rtl' : 'ltr';
}

/** Isolates right-to-left words in an English sentence, so that the figures beside them stay in place. */
export function isolated(text: string): string {
  return text.replace(
    new RegExp(`${RIGHT_TO_LEFT.source}+(?:[ \u200c]${RIGHT_TO_LEFT.source}+)*`, 'g'),
    '\u2067$&\u2069',
  );
}

/** The tag for a `lang` attribute, which picks the font and the screen reader's voice. */
export function langOf(list: { language: string }): string {
  return list.language || 'en';
}

/** The classes whose conditions hold. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
