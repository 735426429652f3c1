// Form controls with their labels.

import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { LOCALE, say } from '../messages.ts';
import { BUILT_IN, ownLists } from '../store/lists.ts';
import { type Prefs, prefs, setPrefs } from '../store/prefs.ts';
import { useStored } from './hooks.ts';
import { playSound } from './sound.ts';
import { classes } from './text.ts';

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  help?: string | undefined;
}

type Options<T> = readonly (readonly [value: T, label: string])[];

/** Words and patterns must reach the page as they were typed, and go to no spelling service. */
export const VERBATIM = {
  autocomplete: 'off',
  // It is set as a property, which is a boolean, so 'off' would turn it on.
  autocorrect: false as unknown as 'off',
  autocapitalize: 'off',
  spellcheck: false,
} as const;

/** Ties a field to a preference. */
export function bound<K extends keyof Prefs>(
  chosen: Prefs,
  name: K,
): Pick<Field<Prefs[K]>, 'value' | 'onChange'> {
  return { value: chosen[name], onChange: (value) => setPrefs({ [name]: value }) };
}

function Help({ id, text }: { id: string; text: string | undefined }): VNode {
  return (
    <p id={`${id}-help`} class="help">
      {text}
    </p>
  );
}

export function Form({
  onSubmit,
  children,
  ...rest
}: {
  onSubmit: () => void;
  children: ComponentChildren;
  class?: string;
}): VNode {
  return (
    <form
      class={rest.class ?? 'stack'}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

export function Choice<T extends string | number | boolean>(
  props: Field<T> & { options: Options<T> },
): VNode {
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={`${id}-help`}>
      <legend>{props.label}</legend>
      <div class="segments">
        {props.options.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      <Help id={id} text={props.help} />
    </fieldset>
  );
}

export function Select<T extends string | number>(props: Field<T> & { options: Options<T> }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        aria-describedby={`${id}-help`}
        value={props.value}
        onChange={(event) =>
          props.onChange(props.options[event.currentTarget.selectedIndex]?.[0] ?? props.value)
        }
      >
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <Help id={id} text={props.help} />
    </div>
  );
}

/** A number in a range, or 0 for the usual one. */
export function NumberSelect({
  from,
  to,
  usual,
  ...field
}: Field<number> & { from: number; to: number; usual: string }): VNode {
  const numbers = Array.from({ length: to - from + 1 }, (_, at) => [from + at, String(from + at)] as const);
  return <Select {...field} options={[[0, usual], ...numbers]} />;
}

export function Toggle({ label, value, onChange, help }: Field<boolean>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label class="toggle">
        <input
          type="checkbox"
          aria-describedby={`${id}-help`}
          checked={value}
          onChange={() => onChange(!value)}
        />
        {label}
      </label>
      <Help id={id} text={help} />
    </div>
  );
}

export function Text(
  props: Field<string> & { placeholder?: string; rows?: number; isSpaced?: boolean },
): VNode {
  const id = useId();
  const shared = {
    id,
    ...VERBATIM,
    dir: 'auto',
    class: classes(props.isSpaced && 'spaced'),
    value: props.value,
    placeholder: props.placeholder,
    'aria-describedby': `${id}-help`,
    onInput: (event: { currentTarget: { value: string } }) => props.onChange(event.currentTarget.value),
  } as const;
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.rows ? <textarea {...shared} rows={props.rows} /> : <input {...shared} type="text" />}
      <Help id={id} text={props.help} />
    </div>
  );
}

/** The list that games and solvers use. */
export function ListSelect(): VNode {
  const options: Options<string> = [
    ...BUILT_IN.map(([language, id]) => [language, say(id)] as const),
    ...useStored(ownLists).map(({ id, name }) => [id, name] as const),
  ];
  const { list } = useStored(prefs);
  const value = options.some(([id]) => id === list) ? list : 'en';
  return (
    <Select
      label={say('page-words')}
      value={value}
      options={options}
      onChange={(list) => setPrefs({ list })}
    />
  );
}

export function LivesSelect(field: Omit<Field<number>, 'label'>): VNode {
  return (
    <NumberSelect
      label={say('page-lives')}
      from={1}
      to={15}
      usual={say('page-usual', { count: 7 })}
      {...field}
    />
  );
}

export function SoundToggle(): VNode {
  const { hasSound } = useStored(prefs);
  const change = (hasSound: boolean): void => {
    setPrefs({ hasSound });
    playSound('success');
  };
  return (
    <Toggle label={say('page-sound')} help={say('page-sound-help')} value={hasSound} onChange={change} />
  );
}

const LANGUAGES =
  'ar az be bg bs ca cs da de el en eo es et eu fa fi fo fr gl he hr hu is it lt lv mt nb nl pl pt ro ru sk sl sq sr sv tr uk vi zh';

/** The language whose rules for case and accents apply. */
export function LanguageSelect({ usual, ...field }: Omit<Field<string>, 'label'> & { usual: string }): VNode {
  const names = new Intl.DisplayNames(LOCALE, { type: 'language' });
  const options = LANGUAGES.split(' ').map((tag) => [tag, names.of(tag) ?? tag] as const);
  options.sort((a, b) => a[1].localeCompare(b[1]));
  return <Select label={say('page-language')} {...field} options={[['', usual], ...options]} />;
}
