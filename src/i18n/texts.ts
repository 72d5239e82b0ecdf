import { board } from './en/board';

export type BoardTexts = typeof board;

export function boardTexts(): BoardTexts {
  return board;
}
