import type { HackNotes } from '../engine/client.ts';

export type Notes = Required<HackNotes>;

export const NO_NOTES: Notes = { text: '', seen: undefined, language: '', steps: [] };
