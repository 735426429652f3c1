// Brings in the player's own list, by file or paste.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type ReadList, readList, type ReadOptions } from '../engine/reader.ts';
import { say } from '../messages.ts';
import { addList, ownLists, removeList } from '../store/lists.ts';
import { prefs, setPrefs } from '../store/prefs.ts';
import { Form, LanguageSelect, Select, Text, Toggle } from '../ui/fields.tsx';
import { useSpoken, useStored, useTask } from '../ui/hooks.ts';
import { Busy, Page, Problem } from '../ui/page.tsx';

const AUTOMATIC = {
  language: '',
  keepsAccents: false,
  encoding: '',
  format: '',
  column: '',
  hintColumn: '',
  header: '',
};
const FORMATS = [
  ['', 'Work it out'],
  ['lines', 'lines: one entry a line'],
  ['inline', 'inline: many words a line'],
  ['table', 'table: CSV or TSV'],
  ['counts', 'counts: words with frequencies'],
  ['hunspell', 'hunspell'],
  ['kvtml', 'kvtml'],
] as const;
const HEADERS = [
  ['', 'Work it out'],
  ['yes', 'yes'],
  ['no', 'no'],
] as const;
/** The reader's advice names the program's options, which are fields here. */
const FIELDS: Record<string, string> = {
  lang: 'Language',
  'hint-column': 'Hint column',
  column: 'Column',
  format: 'Format',
  header: 'Header',
  encoding: 'Encoding',
};

type Choices = Omit<ReadOptions, 'fileName'>;

function inPageWords(text: string): string {
  const named = (all: string, option: string, gap?: string): string =>
    FIELDS[option] ? `“${FIELDS[option]}”${gap ? ': ' : ''}` : all;
  return text.replace('give --', 'choose --').replace(/--([a-z-]+)( (?=\w))?/g, named);
}

function ReadingOptions({
  choices,
  onChange,
}: {
  choices: Choices;
  onChange: (choices: Choices) => void;
}): VNode {
  const bound = <K extends keyof Choices>(
    name: K,
  ): { value: Choices[K]; onChange: (value: Choices[K]) => void } => ({
    value: choices[name],
    onChange: (value) => onChange({ ...choices, [name]: value }),
  });
  return (
    <div class="stack">
      <LanguageSelect
        usual="Work it out"
        help="It decides whether letters like ä and ñ count as their own."
        {...bound('language')}
      />
      <Toggle label="Keep accents apart" help="Then e does not find é." {...bound('keepsAccents')} />
      <Select<string> label="Format" options={FORMATS} {...bound('format')} />
      <div class="inline even">
        <Text label="Column" placeholder="name or number" {...bound('column')} />
        <Text label="Hint column" placeholder="name or number" {...bound('hintColumn')} />
      </div>
      <div class="inline even">
        <Select<string> label="Header" options={HEADERS} {...bound('header')} />
        <Text label="Encoding" placeholder="utf-8, latin1" {...bound('encoding')} />
      </div>
    </div>
  );
}

function Added({ list }: { list: ReadList }): VNode {
  const summary = `Read ${say('page-word-count', { count: list.count })}`;
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.focus(), []);
  useSpoken(`${summary}. ${list.report.join(' ')}`);
  return (
    <section ref={panel} class="panel stack" aria-label="What was read" tabIndex={-1}>
      <h2>{summary}</h2>
      <ul class="chips">
        {list.firstWords.map((word) => (
          <li key={word}>
            <bdi>{word}</bdi>
          </li>
        ))}
      </ul>
      <ul class="lines">
        {list.report.map((line) => (
          <li key={line}>{inPageWords(line)}</li>
        ))}
      </ul>
      <div class="tools">
        <a class="button primary" href="#/new/hangman">
          Play Hangman
        </a>
        <a class="button" href="#/new/hack">
          Play Hack
        </a>
      </div>
    </section>
  );
}

function Kept(): VNode | null {
  const lists = useStored(ownLists);
  const chosen = useStored(prefs).list;
  return lists.length === 0 ? null : (
    <section class="stack">
      <h2>On this device</h2>
      <ul class="rows">
        {lists.map(({ id, name, count }) => (
          <li key={id}>
            <button
              type="button"
              class="grow"
              aria-pressed={id === chosen}
              onClick={() => setPrefs({ list: id === chosen ? 'en' : id })}
            >
              <bdi>{name}</bdi>{' '}
              <small>
                {say('page-word-count', { count })}
                {id === chosen && ', in use'}
              </small>
            </button>
            <button
              type="button"
              aria-label={`Remove ${name}`}
              onClick={() => confirm(`Remove ${name} from this device?`) && void removeList(id)}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Words(): VNode {
  const [source, setSource] = useState({ files: [] as File[], text: '' });
  const [choices, setChoices] = useState<Choices>(AUTOMATIC);
  const [added, setAdded] = useState<{ id: string; list: ReadList; source: object }>();
  const { run, problem, isBusy } = useTask();
  const more = useRef<HTMLDetailsElement>(null);
  // A message that names a field opens the options, which then stay open.
  useLayoutEffect(() => {
    if (more.current && problem.includes('“')) more.current.open = true;
  }, [problem]);

  const add = (from: typeof source): void =>
    run(async () => {
      const affixes = from.files.find((file) => /\.aff$/i.test(file.name));
      const [file, ...others] = from.files.filter((other) => other !== affixes);
      if (others.length > 0 || (affixes && !file))
        throw new Error('Choose one list, or a .dic file together with its .aff.');
      const options = { ...choices, fileName: file?.name ?? '' };
      const list = await readList({ list: file ?? new Blob([from.text]), affixes, options }).catch(
        (error: unknown) => {
          throw new Error(`The list was not read: ${inPageWords((error as Error).message)}.`);
        },
      );
      const id = await addList(file?.name ?? `${list.firstWords.slice(0, 2).join(', ').slice(0, 24)}…`, list);
      // Reading the same words again with other options corrects the list, and adds no second one.
      if (added?.source === from) await removeList(added.id);
      setPrefs({ list: id });
      setAdded({ id, list, source: from });
    });
  const chooseFiles = (input: HTMLInputElement): void => {
    const chosen = { files: [...(input.files ?? [])], text: '' };
    input.value = '';
    setSource(chosen);
    if (chosen.files.length > 0) add(chosen);
  };

  return (
    <Page title="Your words">
      <div class="stack">
        <Form onSubmit={() => add(source)}>
          <p>Play both games with your own list, in any language. It stays on this device.</p>
          <label class="button file">
            <input type="file" multiple onChange={(event) => chooseFiles(event.currentTarget)} />
            Choose a file
          </label>
          <p class="help">
            {source.files.map((file) => file.name).join(', ') ||
              'Plain text, CSV with a hint column, a Hunspell .dic with its .aff, or KVTML.'}
          </p>
          <Text
            label="Or paste the words"
            rows={5}
            value={source.text}
            onChange={(text) => setSource({ files: [], text })}
          />
          <Problem text={problem} />
          <details ref={more}>
            <summary>Reading options</summary>
            <ReadingOptions choices={choices} onChange={setChoices} />
          </details>
          <button type="submit" class="primary">
            Read the list
          </button>
          {isBusy && <Busy text="Reading" />}
        </Form>
        {added && !problem && !isBusy && <Added list={added.list} />}
        <Kept />
      </div>
    </Page>
  );
}
