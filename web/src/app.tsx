// Picks the screen that the address names.

import type { VNode } from 'preact';
import { say } from './messages.ts';
import { type Route, useRoute } from './router.ts';
import { Home } from './screens/home.tsx';
import { NewGame, Play, Starting } from './screens/play.tsx';
import { chosenDaily, invited, startRun } from './start.ts';
import { useAnswer } from './ui/hooks.ts';
import { Busy, Page, Problem } from './ui/page.tsx';

let others: Map<string, (route: Route) => VNode> | undefined;

function OtherScreen({ path, gameId }: Route): VNode {
  const { problem } = useAnswer(async () => (others ??= (await import('./screens/others.ts')).SCREENS), path);
  const Named = others?.get(path);
  if (Named) return <Named path={path} gameId={gameId} />;
  if (!others && !problem)
    return (
      <div class="page">
        <Busy text={say('page-loading')} />
      </div>
    );
  const reason = others ? say('page-no-such-page') : say('page-not-downloaded');
  return (
    <Page title={say('page-not-found')}>
      <Problem text={reason} />
    </Page>
  );
}

function Screen({ path, gameId }: Route): VNode {
  const [section, kind, seed] = path.split('/');
  if (path === '') return <Home />;
  if (section === 'play' || section === 'series' || (section === 'run' && seed))
    return <Play path={path} gameId={gameId} />;
  if (section === 'daily') return <Starting begin={() => invited(path)} />;
  if (kind === 'hack' || kind === 'hangman') {
    if (section === 'new') return <NewGame kind={kind} afterId={gameId} />;
    if (section === 'run') return <Starting kind={kind} begin={() => startRun(kind)} />;
    if (section === 'today') return <Starting kind={kind} begin={() => chosenDaily(kind)} />;
  }
  return <OtherScreen path={path.replace(/\/$/, '')} gameId={gameId} />;
}

export function App(): VNode {
  const route = useRoute();
  return <Screen key={`${route.path} ${route.gameId ?? ''}`} {...route} />;
}
