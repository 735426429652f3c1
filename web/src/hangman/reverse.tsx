// The game in which the player holds the word and the computer guesses.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ask, type ReverseGame, type ReverseView } from '../engine/client.ts';
import { useDraft } from '../store/draft.ts';
import { listOf } from '../store/lists.ts';
import { prefs } from '../store/prefs.ts';
import { Form, ListSelect, Text } from '../ui/fields.tsx';
import { useAnswer, useSpoken, useTask } from '../ui/hooks.ts';
import { Busy, Chances, Page, Problem } from '../ui/page.tsx';
import { counted, directionOf, isolated, langOf } from '../ui/text.ts';
import { Gallows } from './gallows.tsx';
import { Slots, spelledOut } from './slots.tsx';

function Start({ onStart }: { onStart: (game: ReverseGame) => void }): VNode {
  const [shape, setShape] = useState('');
  const { run, problem, isBusy } = useTask();
  const start = (): void =>
    run(async () => {
      const game = { list: listOf(prefs().list), shape, answers: [] };
      await ask('reverse', game);
      onStart(game);
    });
  return (
    <Form onSubmit={start}>
      <p>Think of a word and keep it to yourself. The computer has seven lives to find it.</p>
      <Text
        label="How many letters?"
        placeholder="6"
        help="For a phrase, give each word’s letters, like 3 5. In Chinese, count each syllable’s pinyin."
        value={shape}
        onChange={setShape}
      />
      <ListSelect />
      <Problem text={problem} />
      <button type="submit" class="primary">
        I have a word
      </button>
      {isBusy && <Busy text="Reading the dictionary" />}
    </Form>
  );
}

/** After a loss, checks the answers against the word. */
function Slips({ game }: { game: ReverseGame }): VNode {
  const [word, setWord] = useState('');
  const [slips, setSlips] = useState<string[]>();
  const { run, problem } = useTask();
  return (
    <>
      <Form class="inline" onSubmit={() => run(async () => setSlips(await ask('slips', game, word)))}>
        <Text label="What was your word?" value={word} onChange={setWord} />
        <button type="submit">Check</button>
      </Form>
      <Problem text={problem} />
      <p role="status">{slips && isolated(slips.join(' ') || 'Every answer fits. Well played.')}</p>
    </>
  );
}

function questionOf({ question, isWholeWord, progress }: ReverseView): string {
  if (question === undefined)
    return progress === 'won' ? 'Got it! The computer wins.' : 'You win! The computer gives up.';
  return isWholeWord ? `Is your word '${question}'?` : `Does it have the letter '${question}'?`;
}

function Round({
  game,
  onChange,
}: {
  game: ReverseGame;
  onChange: (game: ReverseGame | undefined) => void;
}): VNode {
  const { value: view, problem, isBusy } = useAnswer(() => ask('reverse', game), game);
  const [marked, setMarked] = useState<number[]>([]);
  const lives = counted(view?.lives ?? 0, 'life left', 'lives left');
  useSpoken(view ? `${spelledOut(view.slots)}. ${lives}. ${questionOf(view)}` : '');

  const setAnswers = (answers: number[][]): void => {
    if (isBusy) return;
    setMarked([]);
    onChange({ ...game, answers });
  };
  const tools = (
    <div class="tools">
      <button
        type="button"
        aria-disabled={game.answers.length === 0}
        onClick={() => setAnswers(game.answers.slice(0, -1))}
      >
        Undo
      </button>
      <button type="button" onClick={() => onChange(undefined)}>
        New word
      </button>
    </div>
  );
  if (!view) {
    return (
      <div class="stack">
        {problem ? <Problem text={problem} /> : <Busy />}
        {tools}
      </div>
    );
  }

  const { question, isWholeWord } = view;
  const blanks = view.slots.flatMap((slot, at) => (slot === '' ? [at] : []));
  const filled = isWholeWord || blanks.length === 1 ? blanks : marked;
  const drawBlank = (at: number): VNode => (
    <button
      key={at}
      type="button"
      class="slot"
      aria-label={`Position ${at + 1}`}
      aria-pressed={marked.includes(at)}
      onClick={() =>
        setMarked(marked.includes(at) ? marked.filter((other) => other !== at) : [...marked, at])
      }
    >
      {marked.includes(at) && question}
    </button>
  );
  return (
    <div class="hangman" aria-busy={isBusy}>
      <div class="scene">
        <Gallows parts={view.gallows} />
        <Chances left={view.lives} full={view.fullLives} text={lives} />
        <Slots
          slots={view.slots}
          lang={langOf(game.list)}
          dir={directionOf([...view.slots, ...view.wrong, question ?? ''])}
          drawBlank={question === undefined || isWholeWord ? undefined : drawBlank}
        />
      </div>
      <div class="stack">
        <h2 class="question">{isolated(questionOf(view))}</h2>
        {question !== undefined && (
          <>
            {!isWholeWord && <p class="help">If it does, mark every blank that holds it.</p>}
            <div class="tools">
              <button
                type="button"
                class="primary"
                aria-disabled={filled.length === 0}
                onClick={() => filled.length > 0 && setAnswers([...game.answers, filled])}
              >
                Yes
              </button>
              <button type="button" onClick={() => setAnswers([...game.answers, []])}>
                No
              </button>
            </div>
          </>
        )}
        {question === undefined && view.progress !== 'won' && <Slips game={game} />}
        {view.wrong.length > 0 && <p class="help">Misses: {isolated(view.wrong.join(' '))}</p>}
        {tools}
      </div>
    </div>
  );
}

export function Reverse(): VNode {
  const [{ game }, change] = useDraft<{ game: ReverseGame | undefined }>('reverse', { game: undefined });
  const setGame = (next: ReverseGame | undefined): void => change({ game: next });
  return (
    <Page key={!game} title="Computer guesses" isWide={game !== undefined}>
      {game ? <Round game={game} onChange={setGame} /> : <Start onStart={setGame} />}
    </Page>
  );
}
