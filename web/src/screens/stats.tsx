// Games, wins and streaks, summed by the core.

import type { VNode } from 'preact';
import { ask, type StatsView, type Sums } from '../engine/client.ts';
import { GAME_NAMES, type Kind, savedGames } from '../store/games.ts';
import { warn } from '../store/records.ts';
import { useAnswer, useStored } from '../ui/hooks.ts';
import { Busy, Page, Problem } from '../ui/page.tsx';
import { counted, LEVEL_NAMES } from '../ui/text.ts';

function Histogram({ caption, counts }: { caption: string; counts: [number, number][] }): VNode {
  const most = Math.max(...counts.map(([, wins]) => wins));
  return (
    <table class="histogram">
      <caption>{caption}</caption>
      <tbody>
        {counts.map(([number, wins]) => (
          <tr key={number}>
            <th scope="row">{number}</th>
            <td>
              <span style={{ width: `${(100 * wins) / most}%` }}>{wins}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Details({ kind, sums }: { kind: Kind; sums: Sums }): VNode {
  const { total, byLevel, sureWins, sureWinsKept } = sums;
  return (
    <>
      {total.won > 0 &&
        (kind === 'hack' ? (
          <Histogram caption="Wins, by guesses taken" counts={sums.guesses} />
        ) : (
          <Histogram caption="Wins, by misses" counts={sums.misses} />
        ))}
      {byLevel.length > 0 && (
        <table>
          <thead>
            <tr>
              {['Level', 'Played', 'Won', 'Streak'].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {byLevel.map(([level, { played, won, streak }]) => (
              <tr key={level}>
                <th scope="row">
                  {level} <small>{LEVEL_NAMES[level]}</small>
                </th>
                <td>{played}</td>
                <td>{won}</td>
                <td>{streak}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="help">
        {sureWins > 0 &&
          `You kept the sure win in ${sureWinsKept} of ${counted(sureWins, 'game', 'games')}. `}
        You took a hint in {counted(total.hinted, 'game', 'games')}.
      </p>
    </>
  );
}

function GameStats({ kind, sums }: { kind: Kind; sums: Sums }): VNode {
  const { played, won, streak, best_streak: best } = sums.total;
  return (
    <section class="panel stack" aria-label={GAME_NAMES[kind]}>
      <h2>{GAME_NAMES[kind]}</h2>
      <dl class="figures">
        {Object.entries({ Played: played, Won: won, Streak: streak, Best: best }).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {played > 0 ? (
        <Details kind={kind} sums={sums} />
      ) : (
        <a class="button" href={`#/new/${kind}`}>
          Play your first game
        </a>
      )}
    </section>
  );
}

async function sum(outcomes: object[]): Promise<StatsView> {
  const stats = await ask('stats', outcomes);
  if (stats.damaged > 0) warn('damaged');
  return stats;
}

export function Stats(): VNode {
  const outcomes = useStored(savedGames).flatMap(({ origin, outcome }) =>
    outcome && origin !== 'secret' ? [outcome] : [],
  );
  const { value: stats, problem, isBusy } = useAnswer(() => sum(outcomes), outcomes.length);
  return (
    <Page title="Stats" isWide>
      <Problem text={problem} />
      {isBusy && !stats && <Busy />}
      {stats && (
        <div class="pair">
          <GameStats kind="hack" sums={stats.hack} />
          <GameStats kind="hangman" sums={stats.hangman} />
        </div>
      )}
    </Page>
  );
}
