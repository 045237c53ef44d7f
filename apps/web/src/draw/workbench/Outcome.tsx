// A decided draw: its result, the ways to share it, and the replacing of absent winners. Each
// replacement is a command on the receipt before it, so the component nests once for each.
import { labels, useCall, type Drawn } from '../../engine';
import { discarding, setLinked, usePlace } from '../../link';
import { Actions, Button, DocumentView, JobStatus, More, Status } from '../../ui';
import { isByHand, throwsRequest, type Chance, type Order } from './chance';
import { Givers } from './Givers';
import { Passphrase } from './Passphrase';
import { PicksView, withHolders } from './PicksView';
import { Share } from './Share';
import { standing, ThrowPad } from './ThrowPad';
import { throwsSettler } from './useThrows';

interface OutcomeProps {
  order: Order;
  drawn: Drawn;
  chance: Chance;
  isPassphrase?: boolean;
  /** How many replacements `drawn` holds. */
  step?: number;
}

/** The winner goes by their place, from 1, since two may share a name. Older links give the name. */
interface Replacement {
  winner: number | string;
  throws: string;
}

const mostListed = 100;

function useReplacements(): [Replacement[], (all: Replacement[]) => void] {
  const { values } = usePlace();
  const pairs = (name: string) => [...new URLSearchParams(values.get(name))];
  const written = (all: Replacement[], type: 'number' | 'string') => {
    const some = all.filter(({ winner }) => typeof winner === type);
    const pairs = some.map(({ winner, throws }) => [String(winner), throws]);
    return new URLSearchParams(pairs).toString() || undefined;
  };
  return [
    [
      ...pairs('replaced').map(([winner, throws]) => ({ winner, throws })),
      ...pairs('absent').map(([place, throws]) => ({ winner: Number(place), throws })),
    ],
    (all) => setLinked({ replaced: written(all, 'string'), absent: written(all, 'number') }),
  ];
}

/** Far more than one replacement can use. */
const deviceBits = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

function Result({ order, drawn, isPassphrase }: OutcomeProps) {
  const { pairs } = drawn.json;
  // The weaker guarantee of swaps opens the explanation, and stays ahead of the result.
  const opening = drawn.document.slice(0, drawn.by_swaps ? 1 : 0);
  // The picks above have said what the explanation's list of groups says.
  const explanation = drawn.document
    .slice(opening.length)
    .filter((block, index) => index > 0 || block.kind !== 'list' || block.numbered);
  return (
    <>
      {drawn.by_swaps && <DocumentView blocks={opening} />}
      {pairs && <Givers key={String(pairs)} pairs={pairs} />}
      {!pairs && (isPassphrase ? <Passphrase {...drawn} /> : <PicksView {...drawn} />)}
      <DocumentView blocks={explanation} />
      {!isPassphrase && <Share order={order} drawn={drawn} />}
      {!pairs && (
        <More label="Show the working">
          <DocumentView blocks={drawn.working ?? []} />
        </More>
      )}
    </>
  );
}

export function Outcome(props: OutcomeProps) {
  const { drawn, chance, step = 0 } = props;
  const [replacements, setReplacements] = useReplacements();
  const earlier = replacements.slice(0, step);
  const winners = withHolders(drawn.json.chosen ?? [], drawn.json.holders);
  const { winner, throws = '' } = replacements[step] ?? {};
  const absent = typeof winner === 'string' ? winners.indexOf(winner) + 1 : winner;
  const replace = (place: number, fresh: string) =>
    setReplacements([...earlier, { winner: place, throws: fresh }]);
  const request = {
    receipt: drawn.saved.json,
    'absent-place': [String(absent)],
    ...(chance.source !== 'seed' && throwsRequest(chance, throws)),
  };
  const job = useCall(
    'draw.redraw',
    absent === undefined ? null : { ...request, format: 'json' },
    throwsSettler((fresh) => replace(absent ?? 0, fresh)),
  );
  const takeBack = (count: number) =>
    discarding('A replacement was taken back.', () =>
      setReplacements(replacements.slice(0, count)),
    );

  if (absent !== undefined && job.fresh && job.value?.working) {
    const order: Order = { verb: 'draw.redraw', request };
    return <Outcome {...props} order={order} drawn={job.value} step={step + 1} />;
  }
  if (absent !== undefined) {
    return (
      <>
        <h3>
          In place of <bdi>{winners[absent - 1]}</bdi>
        </h3>
        {isByHand(chance.source) && (
          <>
            <Status>{job.value && standing(job.value, chance, throws)}</Status>
            <ThrowPad
              {...chance}
              label="Fresh throws"
              throws={throws}
              onChange={(fresh) => replace(absent, fresh)}
              decided={false}
              error={job.error}
            />
          </>
        )}
        <JobStatus job={job} fields={['flips', 'rolls']} />
        <Button onClick={() => takeBack(step)}>Keep this winner after all</Button>
      </>
    );
  }
  const callAbsent = (place: number) =>
    replace(place, chance.source === 'system' ? deviceBits() : '');
  const isShared = (name: string) => winners.indexOf(name) !== winners.lastIndexOf(name);
  return (
    <>
      <Result {...props} />
      {drawn.replaceable && (
        <More label="Replace an absent winner" open={step > 0}>
          <p>{labels.absent}? The others keep their places, and the receipt shows the change.</p>
          <Actions>
            {winners.slice(0, mostListed).map((name, index) => (
              <Button key={`${index} ${name}`} onClick={() => callAbsent(index + 1)}>
                <bdi>{name}</bdi>
                {isShared(name) && ` (winner ${index + 1})`} is absent
              </Button>
            ))}
            {step > 0 && (
              <Button kind="quiet" onClick={() => takeBack(step - 1)}>
                Take the last one back
              </Button>
            )}
          </Actions>
        </More>
      )}
    </>
  );
}
