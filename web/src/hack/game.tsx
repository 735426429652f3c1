// The screen of a game of Hack.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { HackView } from '../engine/client.ts';
import { linkTo } from '../router.ts';
import { Ending } from '../screens/ending.tsx';
import { prefs, setPrefs } from '../store/prefs.ts';
import { Form, VERBATIM } from '../ui/fields.tsx';
import { useSpoken, useStored, useTyping } from '../ui/hooks.ts';
import { Chances } from '../ui/page.tsx';
import { Share } from '../ui/share.tsx';
import { classes, counted, isolated, langOf } from '../ui/text.ts';
import type { Act, Turn } from '../use-game.ts';
import { Dump, type Target, targetOf } from './dump.tsx';
import { Primer } from './primer.tsx';
import { WordList } from './word-list.tsx';

export function triesText(tries: number): string {
  return counted(tries, 'try left', 'tries left');
}

function spokenFor({ message, number, view }: Turn, board: HackView): string {
  if (board.password) return `${message} You ${view.progress}. The password is ${board.password}.`;
  const words = board.words.filter((word) => !word.isDud).map((word) => word.text);
  const puzzle = number === 1 ? `Find the password among ${words.length} words: ${words.join(', ')}. ` : '';
  return `${puzzle}${message} ${triesText(board.tries)}.`;
}

function Log({ board, lang }: { board: HackView; lang: string }): VNode {
  return (
    <section class={classes('log', board.log.length === 0 && 'empty')}>
      <h2>Log</h2>
      {board.log.length === 0 && <p class="help">Your guesses and their likeness appear here.</p>}
      <ol>
        {board.log.map(({ entry, answer }, at) => (
          <li key={at}>
            <bdi lang={board.words.some((word) => word.text === entry) ? lang : 'en'}>{entry}</bdi>{' '}
            <span>{isolated(answer)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function HackGame({ turn, board, act }: { turn: Turn; board: HackView; act: Act }): VNode {
  const { knowsHack, hasNotebook, showsWordList } = useStored(prefs);
  const [pointed, setPointed] = useState<Target>();
  const [typed, setTyped] = useState('');
  const prompt = useRef<HTMLInputElement>(null);
  const lang = langOf(turn.game.list);
  const isOver = board.password !== undefined;
  const targets = board.rows.flatMap((row) => row.spans.map((span) => targetOf(board, row, span)));

  useSpoken(spokenFor(turn, board), turn.number);
  useLayoutEffect(() => {
    const advised = targets.find((target) => target.text === turn.view.advised);
    if (advised) setPointed(advised);
  }, [turn.view]);
  useTyping((character, event) => {
    if (character !== '?') return prompt.current?.focus();
    event.preventDefault();
    if (!isOver) act('hint');
  });

  const play: Act = (action) => {
    setPointed(undefined);
    act(action);
  };
  const choose = (target: Target): void =>
    play(target.isTrick ? { trick: target.cell } : { guess: target.text });
  const point = (target: Target | undefined): void => {
    setPointed(target);
    if (target && document.activeElement !== prompt.current) setTyped('');
  };
  const enter = (): void => {
    setTyped('');
    if (typed.trim() === '?') act('hint');
    else if (typed || !pointed) play({ guess: typed });
    else choose(pointed);
  };

  const list = (
    <div class="stack">
      <WordList
        words={board.words}
        length={board.length}
        lang={lang}
        hasNotebook={hasNotebook}
        chosen={board.words.findIndex((word) => word.text === (board.password ?? turn.view.advised))}
        onChoose={(word) => !isOver && play({ guess: word.text })}
      />
      {!isOver && (
        <div class="tricks" role="group" aria-label="Bracket tricks">
          {targets
            .filter((target) => target.isTrick)
            .map((trick) => (
              <button key={trick.cell} type="button" onClick={() => choose(trick)}>
                <span class="unseen">Bracket trick </span>
                {trick.text}
              </button>
            ))}
        </div>
      )}
    </div>
  );
  const opening = `${board.words.length} words. One is the password.`;

  return (
    <div class={classes('hack', isOver && 'over')}>
      {!knowsHack && !isOver && <Primer onClose={() => setPrefs({ knowsHack: true })} />}
      {isOver && (
        <Ending
          turn={turn}
          headline={turn.view.progress === 'won' ? 'Unlocked. You win!' : 'Locked out. You lose.'}
          lead="The password is"
          word={board.password ?? ''}
        />
      )}
      <div class="terminal">
        <div class="status">
          <Chances
            left={board.tries}
            full={board.fullTries}
            text={board.tries === 1 && !isOver ? 'Last try!' : triesText(board.tries)}
          />
          <button type="button" class="quiet" onClick={() => setPrefs({ showsWordList: !showsWordList })}>
            {showsWordList ? 'Show dump' : 'Show list'}
          </button>
        </div>
        {showsWordList ? (
          list
        ) : (
          <Dump
            board={board}
            lang={lang}
            hasNotebook={hasNotebook}
            pointed={pointed}
            onPoint={point}
            onChoose={choose}
          />
        )}
        {!isOver && (
          <div class="console">
            <p key={turn.number} class="message">
              {isolated(turn.message || (board.log.length === 0 ? opening : 'Choose a word.'))}
            </p>
            <Form class={classes('prompt', pointed && 'pointing')} onSubmit={enter}>
              <input
                ref={prompt}
                type="text"
                {...VERBATIM}
                aria-label="Your guess"
                enterkeyhint="go"
                placeholder={pointed?.text ?? 'pick or type a word'}
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
              <button type="submit" class={classes((pointed ?? typed) !== '' && 'primary')}>
                Enter
              </button>
            </Form>
          </div>
        )}
      </div>
      <div class="side">
        {board.warning && <p class="note">{board.warning}</p>}
        {board.hasAdversary && !isOver && (
          <p class="note">No password is fixed. Each answer is true, and the worst for you.</p>
        )}
        <Log board={board} lang={lang} />
        {!isOver && (
          <div class="tools">
            <button type="button" onClick={() => act('hint')}>
              Hint
            </button>
            <button
              type="button"
              aria-pressed={hasNotebook}
              onClick={() => setPrefs({ hasNotebook: !hasNotebook })}
            >
              Notebook
            </button>
            <button
              type="button"
              aria-expanded={!knowsHack}
              onClick={() => {
                setPrefs({ knowsHack: !knowsHack });
                scrollTo(0, 0);
              }}
            >
              Rules
            </button>
            <Share label="Share" text={linkTo(turn.game.code)} />
          </div>
        )}
      </div>
    </div>
  );
}
