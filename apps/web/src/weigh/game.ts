// A game against the scale, as the link holds it: the weighings made, and the coins placed since.
import { useCall } from '../engine';
import { useLinkedForm, useStartOver } from '../link';
import { loadValues, useLoad } from './load';
import type { Puzzle } from './results';

/** A way to make a change that ends the game. */
export const useNewGame = () =>
  useStartOver('The game was cleared.', ['weighed', 'results', 'asked', ...loadValues]);

const listed = (text: string) => text.split(',').filter(Boolean);

/** A typed weighing may have commas of its own, as in 1-1,500, and must keep them. */
const escaped = (weighing: string) => weighing.replaceAll(',', '%2C');
const unescaped = (weighing: string) => weighing.replaceAll('%2C', ',');

export function useGame(puzzle: Puzzle) {
  const { values, set } = useLinkedForm({ weighed: '', results: '', asked: '', round: '0' });
  const round = /^\d{1,6}$/.test(values.round) ? Number(values.round) : 0;
  const weighings = listed(values.weighed);
  const job = useCall('lesson.adversary', {
    ...puzzle,
    weighings: weighings.map(unescaped),
    results: listed(values.results),
    round: String(round),
  });
  const played = job.value;
  const turns = played?.turns ?? [];
  const load = useLoad(puzzle, played?.board);
  const newGame = useNewGame();
  const isOver = !!(played?.answer ?? played?.defeat);

  /** A large game keeps its results too, since finding them all again would be slow. */
  const keep = (made: string[]) => {
    const results = played?.board.coins ? [] : turns.slice(0, made.length);
    set({ weighed: made.join(), results: results.map(({ result }) => result).join(), asked: '' });
  };

  /** Takes back that turn, counted from 1, and those after it. Its coins stay on the scale. */
  const backTo = (turn: number) => {
    keep(weighings.slice(0, turn - 1));
    load.put(turns[turn - 1]?.load);
  };

  return {
    job,
    played,
    load,
    isOver,
    /** The last weighing stays on the scale until a coin is touched. */
    shown: load.isUntouched || isOver ? turns.at(-1) : undefined,
    lacksHint: !!values.asked && job.fresh && !isOver && !played?.hint,
    canUndo: !load.isEmpty || weighings.length > 0,
    canWeigh: !isOver && job.fresh && load.isReady,
    takeHint: () => (played?.hint ? load.swap(played.hint) : set({ asked: 'yes' })),
    weigh() {
      keep([...weighings, escaped(load.text)]);
      load.reset();
    },
    undo: () =>
      load.isEmpty || isOver ? backTo(played ? turns.length : weighings.length) : load.takeBack(),
    backTo,
    restart: () => newGame(() => set({ round: String(round + 1) })),
  };
}

export type Game = ReturnType<typeof useGame>;
