import { useCall, type Opening } from '../../engine';
import { count, JobStatus, Note, Question } from '../../ui';
import { happening } from '../results';
import { OpeningExplorer, worstOf } from './openings';
import { Heap } from './Heap';

function comment(opening: Opening): string {
  const { result, suspects } = worstOf(opening);
  return `At worst ${happening(result)}, and ${count(suspects.count, 'suspect')} are left.`;
}

export function One() {
  const job = useCall('lesson.openings', { coins: '9' });
  if (!job.value) return <JobStatus job={job} />;
  const { cases, fewest, reach, openings } = job.value;
  const least = Math.min(...openings.map((opening) => Number(worstOf(opening).suspects.count)));
  return (
    <Question
      id="answer"
      picture={<Heap coins={cases} />}
      prompt={`Could one clever weighing be sure to find the heavy coin among ${cases}?`}
      choices={[
        {
          label: 'Yes, with 4 against 4',
          why: 'If those pans balance, you have it. But if one goes down, any coin on it may be the fake.',
        },
        {
          label: 'Yes, with 1 against 1',
          why: 'If a pan goes down, you have it. But that is luck: if they balance, all the others are still suspects.',
        },
        {
          label: 'No, never',
          right: true,
          why: `Whatever you weigh, some result leaves at least ${count(least, 'suspect')}.`,
        },
      ]}
    >
      <OpeningExplorer openings={openings} initial={1} comment={comment} />
      <Note title="Count the results.">
        A weighing can end in only {reach[1]} ways, and there are {cases} coins to tell apart, so
        some coins must share a result. With {count(fewest, 'weighing')} there are {reach[fewest]}{' '}
        ways, just enough. So {fewest} is the fewest: counting rules out fewer, and a strategy by
        thirds shows that it can be done.
      </Note>
    </Question>
  );
}
