// Throws of a real coin or die, tapped or typed.
import { useState } from 'preact/hooks';
import { labels, type CallError, type Drawn } from '../../engine';
import { discarding } from '../../link';
import { Actions, Button, count, TextField } from '../../ui';
import type { Chance } from './chance';

interface ThrowPadProps extends Chance {
  throws: string;
  onChange: (throws: string) => void;
  decided: boolean;
  error: CallError | undefined;
  label?: string;
}

const mostFaceButtons = 20;

function facesOf({ source, die }: Chance): (readonly [label: string, typed: string])[] {
  if (source === 'flips') {
    return [
      ['Heads', 'H'],
      ['Tails', 'T'],
    ];
  }
  const sides = /^\d+$/.test(die) && Number(die) <= mostFaceButtons ? Number(die) : 0;
  return Array.from({ length: sides }, (_, index) => [`${index + 1}`, ` ${index + 1}`]);
}

/** The last number of `text`, if one more digit could make it another face of the die. */
function unfinished(text: string, { source, die }: Chance) {
  const last = /\d+$/.exec(text)?.[0];
  return source === 'rolls' && last && Number(last) * 10 <= Number(die) ? last : '';
}

export function ThrowPad({ throws, onChange, decided, error, label, ...chance }: ThrowPadProps) {
  const isCoin = chance.source === 'flips';
  // A typed 1 may be the start of 12, so it is held back, and decides nothing, until it is ended.
  const [draft, setDraft] = useState({ after: '', digits: '' });
  const held = draft.after === throws ? draft.digits : '';
  const typed = throws + held;
  const set = (text: string, digits = '') => {
    const after = text.slice(0, text.length - digits.length);
    setDraft({ after, digits });
    if (after !== throws) onChange(after);
  };
  // Up to ten sides, rolls may run together; there only a 10 that stands alone has two digits.
  const latest = !isCoin && Number(chance.die) > 10 ? /\S+\s*$/ : /(\b10|\S)\s*$/;
  const undo = () => set(typed.replace(isCoin ? /\S\s*$/ : latest, '').trimEnd());
  const end = () => held && set(`${typed} `);
  const usualHint = isCoin ? 'Tap above, or type H and T.' : 'Tap above, or type the faces.';
  return (
    <>
      <div class="draw-pad">
        {facesOf(chance).map(([face, more]) => (
          <Button
            key={face}
            kind="primary"
            disabled={decided}
            onClick={() => set((typed.trimEnd() + more).trimStart())}
          >
            {face}
          </Button>
        ))}
      </div>
      <TextField
        name={chance.source}
        label={label ?? (isCoin ? labels.flips : labels.rolls)}
        hint={held ? 'Type its next digit, or end this roll with a space or Enter.' : usualHint}
        value={typed}
        onChange={(text) => set(text, unfinished(text, chance))}
        onEnter={end}
        error={error}
      />
      <Actions>
        <Button disabled={typed === ''} onClick={() => discarding('A throw was undone.', undo)}>
          Undo
        </Button>
        <Button
          disabled={typed === ''}
          onClick={() => discarding('The throws were cleared.', () => set(''))}
        >
          Clear
        </Button>
        {held && <Button onClick={end}>The roll is {held}</Button>}
      </Actions>
    </>
  );
}

/** How far a draw has got. */
export function standing(drawn: Drawn | undefined, { source }: Chance, throws: string) {
  const more = drawn?.json.needs_more;
  if (drawn?.json.seed_checked === false) {
    return "Not decided: nobody has checked this value. Paste the beacon's whole reply.";
  }
  if (drawn && more === undefined) return 'The draw is decided.';
  if (more === undefined || source === 'system') return 'Not drawn yet.';
  const unit = source === 'rolls' ? 'roll' : 'flip';
  return `At least ${count(more, throws ? `more ${unit}` : unit)} to go.`;
}
