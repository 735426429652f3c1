// The ways to play one list.

import type { VNode } from 'preact';
import { ask } from '../engine/client.ts';
import { say } from '../messages.ts';
import { unlessUsual } from '../start.ts';
import { listOf, type OwnList } from '../store/lists.ts';
import { prefs, setPrefs } from '../store/prefs.ts';
import { useAnswer } from '../ui/hooks.ts';

/** A longer list has enough words for a board, and would be slow to load. */
const MOST_TRIED = 2000;

/** Deals a board with the player's options, only to see whether that can be done. */
async function tryHack({ id, count }: OwnList): Promise<void> {
  const { hackLevel, hackLength, hackMode } = prefs();
  const length = unlessUsual(hackLength);
  const setup = { kind: 'hack', level: hackLevel, length, isUnfair: hackMode === 'unfair' } as const;
  if (count <= MOST_TRIED)
    await ask('deal', { setup, list: listOf(id), seed: 0, isFallout4: false, seen: {} });
}

/** The list becomes the chosen one before the address is followed. */
function PlayLink(props: { list: OwnList; path: string; label: string; isPrimary?: boolean }): VNode {
  const choose = (): void => setPrefs({ list: props.list.id, category: '' });
  return (
    <a
      class={props.isPrimary ? 'button primary' : 'button'}
      href={`#/${props.path}`}
      onClick={choose}
      onAuxClick={choose}
    >
      {props.label}
    </a>
  );
}

export function PlayLinks({ list }: { list: OwnList }): VNode {
  const { problem: cause } = useAnswer(() => tryHack(list), [list.id, list.revision]);
  return (
    <>
      <div class="tools">
        <PlayLink list={list} path="new/hangman" label={say('page-lists-play-hangman')} isPrimary />
        <PlayLink list={list} path="round" label={say('page-round')} />
        {!cause && <PlayLink list={list} path="new/hack" label={say('page-lists-play-hack')} />}
      </div>
      {cause && <p class="help">{say('page-lists-no-hack', { cause })}</p>}
    </>
  );
}
