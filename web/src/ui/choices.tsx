// The choices that several screens offer.

import type { VNode } from 'preact';
import { ask, type CategoryCount } from '../engine/client.ts';
import { bothNames, BUILT_IN, languageName } from '../languages.ts';
import { locale, say } from '../messages.ts';
import { listOf, ownLists } from '../store/lists.ts';
import { prefs, setPrefs } from '../store/prefs.ts';
import { Choice, type Field, NumberSelect, type Options, Select, Toggle } from './fields.tsx';
import { type Answer, useAnswer, useStored } from './hooks.ts';
import { playSound } from './sound.ts';

function byName(tags: string[], nameOf: (tag: string) => string): Options<string> {
  return tags.map((tag) => [tag, nameOf(tag)] as const).sort((a, b) => a[1].localeCompare(b[1], locale()));
}

/** The list that games and solvers use. */
export function ListSelect(): VNode {
  const options: Options<string> = [
    ...useStored(ownLists).map(({ id, name }) => [id, name] as const),
    ...byName(BUILT_IN, bothNames),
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

/** These have rules for their letters, but no built-in words. */
const OTHER_LANGUAGES = ['bs', 'eo', 'fo', 'mt'];

/** The language whose rules for case and accents apply. */
export function LanguageSelect({ usual, ...field }: Omit<Field<string>, 'label'> & { usual: string }): VNode {
  const options = byName([...BUILT_IN, ...OTHER_LANGUAGES], languageName);
  return <Select label={say('page-language')} {...field} options={[['', usual], ...options]} />;
}

/** The categories of the player's list. */
export function useCategories(): Answer<CategoryCount[]> {
  const list = listOf(useStored(prefs).list);
  return useAnswer(() => ask('categories', list), list);
}

export function CategorySelect(): VNode {
  const { category } = useStored(prefs);
  const named = (useCategories().value ?? []).map(
    ({ id, name, words }) => [id, `${name} (${words})`] as const,
  );
  return (
    <Select
      label={say('page-category')}
      value={named.some(([id]) => id === category) ? category : ''}
      options={[['', say('all-categories')], ...named]}
      onChange={(category) => setPrefs({ category })}
    />
  );
}

export function DrawingChoice({
  mayBeNone,
  ...field
}: Omit<Field<string>, 'label'> & { mayBeNone?: boolean }): VNode {
  const options: Options<string> = [
    ['gallows', say('drawing-gallows')],
    ['snowman', say('drawing-snowman')],
    ['flower', say('drawing-flower')],
    ...(mayBeNone ? [['none', say('page-no-drawing')] as const] : []),
  ];
  return <Choice label={say('page-drawing')} options={options} {...field} />;
}
