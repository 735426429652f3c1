// The screen of a game of Hangman.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HangmanView } from '../engine/client.ts';
import { linkTo } from '../router.ts';
import { Ending } from '../screens/ending.tsx';
import { Form, VERBATIM } from '../ui/fields.tsx';
import { useSpoken, useTyping } from '../ui/hooks.ts';
import { Chances } from '../ui/page.tsx';
import { Share } from '../ui/share.tsx';
import { classes, directionOf, isolated, langOf } from '../ui/text.ts';
import type { Act, Turn } from '../use-game.ts';
import { Gallows } from './gallows.tsx';
import { Slots, spelledOut } from './slots.tsx';

interface Props {
  turn: Turn;
  board: HangmanView;
  act: Act;
}

function opening(board: HangmanView): string {
  if (board.hasBookRules) return 'Book rules: every letter costs a guess, right or wrong.';
  if (board.hasAdversary) return 'No word is fixed: it dodges your letters for as long as it can.';
  if (board.characters.length > 0)
    return 'Guess the pinyin. A character appears when its syllable is complete.';
  return 'Guess the word a letter at a time. A miss costs a life.';
}

function Keys({ turn, board, act }: Props): VNode {
  return (
    <div
      class="keys"
      role="group"
      aria-label="Letters"
      dir={directionOf(board.keys.slice(0, 1).map((key) => key.letter))}
    >
      {board.keys.map(({ letter, isHit }) => (
        <button
          key={letter}
          type="button"
          class={classes(
            isHit && 'hit',
            isHit === false && 'miss',
            letter === turn.view.advised && 'advised',
          )}
          onClick={() => act({ guess: letter })}
        >
          <span lang={langOf(turn.game.list)}>{letter}</span>
          {isHit !== undefined && <span class="unseen">{isHit ? ', in the word' : ', not in the word'}</span>}
        </button>
      ))}
    </div>
  );
}

export function HangmanGame({ turn, board, act }: Props): VNode {
  const [typed, setTyped] = useState('');
  const { answer } = board;
  const { clue } = turn.game;
  const lang = langOf(turn.game.list);
  const isWon = turn.view.progress === 'won';
  const isFresh = board.keys.every((key) => key.isHit === undefined);
  const message = turn.message || (isFresh ? opening(board) : 'Choose a letter.');

  const position = `${spelledOut(board.slots)}. ${board.livesText}.`;
  const news = turn.message || (clue ? `Clue: ${clue}.` : message);
  useSpoken(
    answer ? `${turn.message} You ${turn.view.progress}. The word is ${answer.word}.` : `${news} ${position}`,
    turn.number,
  );
  useTyping((character, event) => {
    if (answer) return;
    event.preventDefault();
    act(character === '?' ? 'hint' : { guess: character });
  });

  const guessWord = (): void => {
    act({ guess: typed });
    setTyped('');
  };

  return (
    <div class={classes('hangman', answer && 'over')}>
      <div class="scene">
        <Gallows parts={board.gallows} />
        <Chances left={board.lives} full={board.fullLives} text={board.livesText} />
        <Slots
          slots={board.slots}
          characters={board.characters}
          answer={answer}
          lang={lang}
          dir={directionOf(board.keys.slice(0, 1).map((key) => key.letter))}
        />
        {clue && !answer && (
          <p class="clue">
            <strong>Clue:</strong> <bdi>{clue}</bdi>
          </p>
        )}
      </div>
      {answer ? (
        <Ending
          turn={turn}
          headline={isWon ? 'You win!' : 'You lose.'}
          lead="The word is"
          word={answer.word}
        />
      ) : (
        <div class="stack">
          <p key={turn.number} class="message">
            {isolated(message)}
          </p>
          <Keys turn={turn} board={board} act={act} />
          <div class="tools">
            <button type="button" onClick={() => act('hint')}>
              Best letter
            </button>
            {!board.hasAdversary && (
              <button type="button" onClick={() => act('describe')}>
                Clue
              </button>
            )}
            <Share label="Share" text={linkTo(turn.game.code)} />
          </div>
          <Form class="prompt" onSubmit={guessWord}>
            <input
              type="text"
              {...VERBATIM}
              aria-label="Your guess"
              enterkeyhint="go"
              placeholder={board.hasBookRules ? 'type a letter' : 'or the whole word'}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
            <button type="submit" class={classes(typed !== '' && 'primary')}>
              Guess
            </button>
          </Form>
          {board.wrongWords.length > 0 && (
            <p class="help">Not the word: {isolated(board.wrongWords.join(', '))}</p>
          )}
        </div>
      )}
    </div>
  );
}
