// What was read from a source, to be checked and corrected before it is saved.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type ReadList, readList, type ReadOptions, type Refusal } from '../engine/reader.ts';
import { say, sentences, worded } from '../messages.ts';
import { keepList, type OwnList, ownLists, twinOf } from '../store/lists.ts';
import { Form, Text, Toggle } from '../ui/fields.tsx';
import { useAnswer, useSpoken, useStored, useTask } from '../ui/hooks.ts';
import { Busy, Problem } from '../ui/page.tsx';
import { ReadingOptions } from './reading-options.tsx';
import { Rows } from './rows.tsx';
import { firstEntries, type Source } from './source.ts';

const SHOWN_WORDS = 12;
/** The lines of the summary that a table already shows. */
const IN_TABLE = ['reading-source', 'reading-header'];

interface Props {
  source: Source;
  /** The list that these words replace. */
  target: OwnList | undefined;
  onSaved: (id: string) => void;
}

/** A list's name shows during a game, so it must hold none of the words. */
function unusedName(number = 1): string {
  const name = say('page-lists-unnamed', { number });
  return ownLists().some((list) => list.name === name) ? unusedName(number + 1) : name;
}

function Question({ refusal, onAnswer }: { refusal: Refusal; onAnswer: (at: number) => void }): VNode {
  const { cause, answers } = refusal;
  if (answers.length === 0) return <Problem text={say('page-lists-not-read', { cause })} />;
  return (
    <>
      <p role="alert">{say('page-lists-question', { cause })}</p>
      {answers.map(({ label, flag }, at) => (
        <button key={flag} type="button" onClick={() => onAnswer(at)}>
          {worded(label)}
        </button>
      ))}
    </>
  );
}

function Summary({ list }: { list: ReadList }): VNode {
  const isTable = list.columns.length > 0;
  const words = isTable ? [] : firstEntries(list.entries, SHOWN_WORDS);
  const lines = list.summary.filter(({ id }) => !isTable || !IN_TABLE.includes(id));
  return (
    <>
      <ul class="chips">
        {words.map(({ word, hint }) => (
          <li key={word}>
            <bdi>{word}</bdi> <small dir="auto">{hint}</small>
          </li>
        ))}
      </ul>
      <ul class="lines">
        {lines.map(worded).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

/** A list of the same name is replaced, so reading a file again makes no twin. */
function Save(props: Omit<Props, 'source'> & { list: ReadList; usual: string; isReady: boolean }): VNode {
  const [typed, setTyped] = useState<string>();
  const { run, problem, isBusy } = useTask();
  const name = (typed ?? '').trim() || props.usual;
  const named = useStored(ownLists).find((other) => other.name === name);
  const replaced = props.target ?? named;
  const save = (): void => {
    if (!props.isReady) return;
    run(async () => props.onSaved(await keepList(name, props.list, replaced?.id)));
  };
  return (
    <Form onSubmit={save}>
      {!props.target && (
        <Text
          label={say('page-lists-name')}
          help={named && say('page-lists-name-taken')}
          value={typed ?? props.usual}
          placeholder={props.usual}
          onChange={setTyped}
        />
      )}
      <Problem text={problem} />
      <button type="submit" class="primary" aria-disabled={!props.isReady || isBusy}>
        {replaced ? say('page-lists-replace-named', { name }) : say('page-lists-save')}
      </button>
    </Form>
  );
}

export function Preview({ source, target, onSaved }: Props): VNode {
  const [options, setOptions] = useState(source.options);
  const { value, isBusy } = useAnswer(async () => {
    const outcome = await readList({ ...source, options });
    return { ...outcome, twin: outcome.list && (await twinOf(outcome.list)) };
  }, options);
  // The table stays when its new roles give no words, so that they can be changed back.
  const last = useRef<ReadList>(undefined);
  if (value?.list || options.roles.length === 0) last.current = value?.list;
  const table = last.current?.columns.length ? last.current : undefined;
  const roles = options.roles.length > 0 ? options.roles : (table?.columns.map(({ role }) => role) ?? []);
  const lacksWords = roles.length > 0 && !roles.includes('word');
  const list = lacksWords ? undefined : value?.list;
  const refusal = lacksWords ? undefined : value?.refusal;
  const change = (changes: Partial<ReadOptions>): void => setOptions({ ...options, ...changes });

  const panel = useRef<HTMLElement>(null);
  const hasValue = value !== undefined;
  useLayoutEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView();
  }, [hasValue]);
  const count = list && say('page-lists-count', { count: list.count });
  useSpoken(sentences(count, ...(list?.summary.map(worded) ?? [])));

  const header = last.current && (
    <Toggle
      label={say('page-lists-has-header')}
      value={options.choices.header ? options.choices.header === 'yes' : last.current.hasHeader}
      onChange={(has) => change({ choices: { ...options.choices, header: has ? 'yes' : 'no' } })}
    />
  );
  return (
    <section
      ref={panel}
      class="panel stack preview"
      aria-label={say('page-lists-what-was-read')}
      tabIndex={-1}
    >
      {!value && <Busy text={say('page-lists-reading')} />}
      {value && <h2>{count ?? say('page-lists-check')}</h2>}
      {table && <p class="help">{say('page-lists-first-rows')}</p>}
      {table && <Rows list={table} roles={roles} onChange={(roles) => change({ roles })} />}
      {table && header}
      {lacksWords && <Problem text={say('page-lists-no-word-column')} />}
      {refusal && (
        <Question
          refusal={refusal}
          onAnswer={(at) => change({ choices: refusal.answers[at]?.choices ?? {} })}
        />
      )}
      {list && <Summary list={list} />}
      {value && (
        <ReadingOptions options={options} onChange={setOptions}>
          {!table && header}
        </ReadingOptions>
      )}
      {list && (
        <Save
          list={list}
          usual={(target ?? value?.twin)?.name ?? (options.fileName || unusedName())}
          isReady={!isBusy}
          target={target}
          onSaved={onSaved}
        />
      )}
    </section>
  );
}
