import { useCall } from '../../engine';
import { JobStatus } from '../../ui';
import type { Puzzle } from '../results';
import { WholeTree } from '../trees';

/** A best strategy for a lesson's puzzle, with every branch filled in. */
export function BestTree({ puzzle }: { puzzle: Puzzle }) {
  const job = useCall('weigh.solve', puzzle);
  return job.value?.tree ? <WholeTree root={job.value.tree} /> : <JobStatus job={job} />;
}
