// What the lessons on a first weighing share.
import type { Opening } from '../../engine';
import { useLinked } from '../../link';
import { Choice, Columns, Stage, Status } from '../../ui';
import { ScaleFigure } from '../Scale';
import { Fork } from '../trees';

export const nameOf = ({ size }: Opening) => `${size} against ${size}`;

/** The result that leaves the most suspects, and what it leaves. */
export const worstOf = ({ split }: Opening) =>
  split.reduce((worst, one) =>
    Number(one.suspects.count) > Number(worst.suspects.count) ? one : worst,
  );

interface ExplorerProps {
  openings: Opening[];
  /** The size that is shown first. */
  initial: number;
  comment: (opening: Opening) => string;
}

export function OpeningExplorer({ openings, initial, comment }: ExplorerProps) {
  const [size, setSize] = useLinked('size', String(initial));
  const opening = openings.find((one) => String(one.size) === size) ?? openings[0];
  if (!opening) return null;
  return (
    <Stage>
      <Choice
        name="size"
        label="Try each first weighing"
        value={String(opening.size)}
        onChange={setSize}
        options={openings.map((one) => [String(one.size), `${one.size} v ${one.size}`] as const)}
      />
      <Columns>
        <ScaleFigure weighing={{ ...opening.scale, result: worstOf(opening).result }} />
        <div class="stack">
          <Fork
            weighing={opening.scale.text}
            split={opening.split}
            taken={worstOf(opening).result}
            noun="suspect"
          />
          <Status>{comment(opening)}</Status>
        </div>
      </Columns>
    </Stage>
  );
}
