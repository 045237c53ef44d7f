// A game against the computer. The link holds the visitor's moves; the library supplies the rest.
import { useEffect, useState } from 'preact/hooks';

import { useCall, type DroppedFile, type Settler } from '../engine';
import {
  discarding,
  fileValues,
  setLinked,
  useLinked,
  useStartOver,
  type LinkedForm,
} from '../link';
import { prefersStill } from '../ui';

export interface Setting {
  coins?: string;
  file?: DroppedFile;
  ring?: boolean;
  layout?: string;
  commas?: string;
  spaces?: string;
  against?: string;
  seat?: string;
}

/** A way to change the setting, which begins a new game. */
export const useNewGame = () => useStartOver('Your moves were cleared.', ['moves', 'hint']);

/** The fields of a form whose every change begins a new game. */
export const restartingField =
  <Name extends string>(form: LinkedForm<Name>, newGame: (change: () => void) => void) =>
  (name: Name) => ({
    ...form.field(name),
    onChange: (value: string) => newGame(() => form.field(name).onChange(value)),
  });

/** A way to put other coins on the table, in place of any that the visitor gave. */
export function useServing() {
  const names = ['moves', 'hint', 'coins', ...fileValues, 'layout', 'commas', 'spaces'];
  const startOver = useStartOver('The last coins were put away.', names);
  return (coins: string) => startOver(() => setLinked({ coins }));
}

/** The reply is known at once. It is held back this long so that the eye can follow. */
const pauseBeforeReply = 650;

export function useMatch({ seat, ...setting }: Setting, settler?: Settler) {
  const [linkedMoves] = useLinked('moves', '');
  const [hinted, setHinted] = useLinked('hint', '');
  const [pausing, setPausing] = useState(false);
  const job = useCall('lesson.match', { ...setting, as: seat, moves: linkedMoves }, settler);

  useEffect(() => {
    if (!pausing) return;
    const timer = setTimeout(setPausing, pauseBeforeReply, false);
    return () => {
      clearTimeout(timer);
    };
  }, [pausing]);

  const mine = linkedMoves.split(',').filter(Boolean);
  const playFrom = (moves: (string | number)[]) => {
    setLinked({ hint: undefined, moves: moves.join(',') || undefined });
  };
  const allMoves = job.value?.moves ?? [];
  const replying = pausing && job.fresh && allMoves.at(-1)?.mine === false;
  const settled = job.fresh && !replying ? job.value : undefined;

  return {
    job,
    table: job.value?.table,
    moves: replying ? allMoves.slice(0, -1) : allMoves,
    replying,
    legal: settled?.legal ?? [],
    result: settled?.result,
    hint: hinted ? settled?.hint : undefined,
    movesMade: mine.length,
    take(position: number) {
      setPausing(!prefersStill());
      playFrom([...mine, position]);
    },
    /** Goes back to when the visitor had made that many moves. */
    backTo(count: number) {
      setPausing(false);
      const goBack = () => playFrom(mine.slice(0, count));
      if (count < mine.length - 1) discarding('Your moves were taken back.', goBack);
      else goBack();
    },
    askForHint: () => {
      setHinted('yes');
    },
  };
}

export type Match = ReturnType<typeof useMatch>;
