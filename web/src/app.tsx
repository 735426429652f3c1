// Picks the screen that the address names.

import type { VNode } from 'preact';
import { type Route, useRoute } from './router.ts';
import { Home } from './screens/home.tsx';
import { Play, Starting } from './screens/play.tsx';
import { daily, deal } from './start.ts';
import { useAnswer } from './ui/hooks.ts';
import { Busy, Page, Problem } from './ui/page.tsx';

let others: Map<string, () => VNode> | undefined;

function OtherScreen({ path }: { path: string }): VNode {
  const { problem } = useAnswer(async () => (others ??= (await import('./screens/others.ts')).SCREENS), path);
  const Named = others?.get(path);
  if (Named) return <Named />;
  if (!others && !problem)
    return (
      <div class="page">
        <Busy text="Loading" />
      </div>
    );
  const reason = others
    ? 'This link leads to no page of lexlock. Part of it may be missing.'
    : 'This page could not be downloaded. Check the connection, and reload.';
  return (
    <Page title="Not found">
      <Problem text={reason} />
    </Page>
  );
}

function Screen({ path, gameId }: Route): VNode {
  const [section, kind] = path.split('/');
  if (path === '') return <Home />;
  if (section === 'play') return <Play code={path.slice('play/'.length)} gameId={gameId} />;
  if (kind === 'hack' || kind === 'hangman') {
    if (section === 'new') return <Starting kind={kind} begin={() => deal(kind)} />;
    if (section === 'daily') return <Starting kind={kind} begin={() => daily(kind)} />;
  }
  return <OtherScreen path={path.replace(/\/$/, '')} />;
}

export function App(): VNode {
  const route = useRoute();
  return <Screen key={`${route.path} ${route.gameId ?? ''}`} {...route} />;
}
