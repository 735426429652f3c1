import { render } from 'preact';
import { App } from './app.tsx';
import { door } from './bot.ts';
import { ask } from './engine/client.ts';
import { listOf } from './store/lists.ts';
import { prefs } from './store/prefs.ts';
import { watch } from './store/records.ts';
import { ignoreRepeats } from './ui/repeats.ts';
import './styles/theme.css';
import './styles/controls.css';
import './styles/notices.css';
import './styles/layout.css';
import './styles/menu.css';
import './styles/dump.css';
import './styles/hack.css';
import './styles/hangman.css';

function applyLook(): void {
  const { theme, hasMotion } = prefs();
  const root = document.documentElement;
  Object.assign(root.dataset, { theme, motion: hasMotion ? 'on' : 'off' });
  document
    .querySelector('meta[name=theme-color]')
    ?.setAttribute('content', getComputedStyle(root).backgroundColor);
}

/** The first game's files come first. Only then is the rest fetched and kept for use offline. */
async function loadAhead(): Promise<void> {
  await ask('prepare', listOf('en'));
  if (import.meta.env.PROD) await navigator.serviceWorker.register('offline.js');
}

applyLook();
watch(applyLook);
const root = document.getElementById('app');
if (root) {
  ignoreRepeats(root);
  render(<App />, root);
}
Object.assign(window, { lexlock: door });
// A screen that needs a missing file says so itself, and the page works without a service worker.
loadAhead().catch(() => undefined);
