import { useCall, type Solved } from '../../engine';
import { href, useLinkedForm } from '../../link';
import { DocumentView, More } from '../../ui';
import { ScaleFigures } from '../Scale';
import { WholeTree } from '../trees';
import { Bench } from './pieces';
import { blankProblem, ProblemFields, TimeLimitField } from './PuzzleFields';
import { Rehearsal } from './Rehearsal';
import { Saving } from './Saving';

const tones = { optimal: 'good', impossible: 'bad', bounded: 'info' } as const;

const examples = {
  'Heavy or light': { coins: '12', direction: 'unknown' },
  'Two fakes': { coins: '13', fakes: '2' },
  'Two among a billion': { coins: '1000000000', fakes: '2' },
  'Ten bags': { coins: '10', scale: 'digital', 'bag-size': '10' },
  'The poisoned bottle': { coins: '1000', scale: 'yes-no', planned: 'yes' },
  'Known weights': { coins: '', weights: '1 2 3 5' },
  'Prove the labels': { coins: '', weights: '1 2 3 4 5 6', claim: '1 2 3 4 5 6' },
  'A lying scale': { lies: '1', planned: 'yes' },
};

/** The library's report, with the tree drawn in place of its listing and the key to that. */
function Explanation({ solved }: { solved: Solved }) {
  const blocks = solved.document.slice(1);
  const at = blocks.findIndex(({ kind }) => kind === 'listing');
  const tree = solved.tree && <WholeTree root={solved.tree} />;
  if (solved.tree?.weighing && at >= 0) {
    return (
      <>
        <DocumentView blocks={blocks.slice(0, at)} />
        {tree}
        <DocumentView blocks={blocks.slice(at + 2)} />
      </>
    );
  }
  return (
    <>
      {solved.scales.length > 0 && <ScaleFigures scales={solved.scales} />}
      <DocumentView blocks={blocks} />
      {tree && at < 0 && <More label="Show the whole tree">{tree}</More>}
    </>
  );
}

export function Solve() {
  const form = useLinkedForm({ ...blankProblem, 'time-limit': '' });
  const { opening, claim, 'time-limit': seconds } = form.values;
  const job = useCall('weigh.solve', form.values, form.settler);
  const { value: solved, error } = job;
  return (
    <Bench
      job={job}
      values={form.values}
      tone={solved && tones[solved.json.status]}
      form={
        <>
          <ProblemFields form={form} error={error} further={[seconds]}>
            <TimeLimitField {...form.field('time-limit')} error={error} />
          </ProblemFields>
          <p class="weigh-examples">
            <span class="muted">Try:</span>
            {Object.entries(examples).map(([label, values]) => (
              <a key={label} href={href('weigh', 'solve', values)}>
                {label}
              </a>
            ))}
          </p>
        </>
      }
    >
      {solved && <Explanation solved={solved} />}
      {solved && !solved.tree && solved.json.weighings !== null && !opening && !claim && (
        <Rehearsal request={form.values} />
      )}
      {solved && <Saving key={job.answered} request={form.values} solved={solved} />}
    </Bench>
  );
}
