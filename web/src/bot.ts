// `lexlock play --batch` for scripts that run in the page: `await lexlock.play({ code })`.

import { ask, type BotAnswer, type BotRequest } from './engine/client.ts';
import { plain } from './messages.ts';

export interface Door {
  play: (request: BotRequest) => Promise<Omit<BotAnswer, 'text'> & { text: string }>;
}

export const door: Door = {
  async play(request) {
    const answer = await ask('bot', request);
    return { ...answer, text: plain(answer.text) };
  },
};
