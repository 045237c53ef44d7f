import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Complaint, Job } from '../engine';
import { questionOf } from './Doubt';
import { Button, Note } from './pieces';
import { capitalised, sentenceOf } from './words';

function Stopwatch() {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{seconds} s</span>;
}

function Warnings({ of }: { of: unknown }) {
  const { warnings = [] } = (of ?? {}) as { warnings?: Complaint[] };
  return (
    <>
      {warnings.map((warning) => (
        <div key={warning.message} role="status">
          <Note title="Check this.">{sentenceOf(warning)}</Note>
        </div>
      ))}
    </>
  );
}

/** Progress with a Cancel button, warnings, and any error that none of `fields` will show. */
export function JobStatus({ job, fields = [] }: { job: Job<unknown>; fields?: readonly string[] }) {
  const isWorking = job.slow;
  if (isWorking || job.cancelled) {
    return (
      <div class="working">
        {isWorking && <progress aria-label="Working" />}
        <p>
          <strong role="alert">{isWorking ? 'Working…' : 'Cancelled.'}</strong>{' '}
          {capitalised(job.progress)}
        </p>
        {isWorking && <Stopwatch />}
        <Button onClick={isWorking ? job.cancel : job.retry}>
          {isWorking ? 'Cancel' : 'Run again'}
        </Button>
      </div>
    );
  }
  if (!job.error) return <Warnings of={job.value} />;
  if (fields.includes(job.error.field)) return null;
  return (
    questionOf(job.error) ?? (
      <div role="alert">
        <Note tone="bad">{sentenceOf(job.error)}</Note>
      </div>
    )
  );
}

/** What a job's value shows. While that answers an earlier request, nothing in it can be used. */
export const Current = (props: { job: Job<unknown>; children?: ComponentChildren }) => (
  <div
    class={props.job.fresh ? 'stack current' : 'stack current stale'}
    aria-busy={!props.job.fresh}
    onClickCapture={(event) => {
      if (props.job.fresh) return;
      event.preventDefault();
      event.stopPropagation();
    }}
  >
    {props.children}
  </div>
);
