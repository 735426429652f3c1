// The screen is named in the address's fragment, which never reaches the host.

import { useEffect, useState } from 'preact/hooks';

export interface Route {
  path: string;
  /** Which saved game this tab has open, since a puzzle can be dealt twice. */
  gameId: string | undefined;
}

function current(): Route {
  const state = history.state as { gameId?: string } | null;
  return { path: location.hash.replace(/^#\/?/, ''), gameId: state?.gameId };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const update = (): void => setRoute(current());
    addEventListener('hashchange', update);
    addEventListener('popstate', update);
    update();
    return () => {
      removeEventListener('hashchange', update);
      removeEventListener('popstate', update);
    };
  }, []);
  return route;
}

export function go(path: string, { gameId = undefined as string | undefined, replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState']({ gameId }, '', `#/${path}`);
  dispatchEvent(new Event('popstate'));
}

/** The link that plays a puzzle. Its form is kept for ever. */
export function linkTo(code: string): string {
  return new URL(`#/play/${code}`, location.href).href;
}
