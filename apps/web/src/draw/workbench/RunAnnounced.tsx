// An announced draw, from making it known to replacing a winner. The screen holds the announcement
// and no form, so nothing that was fixed can change here.
import { labels, useCall, type Verified } from '../../engine';
import { fragmentFor, href, useLinked, useLinkedFile } from '../../link';
import {
  Actions,
  Button,
  Card,
  Columns,
  CopyButton,
  Current,
  DocumentView,
  download,
  FileDrop,
  Fingerprint,
  JobStatus,
  More,
  Note,
  printHtml,
  ShareButton,
  Stage,
  Status,
  TextArea,
} from '../../ui';
import { EncodingField } from '../../ui/TextOrFile';
import { throwsRequest, type Chance } from './chance';
import { Outcome } from './Outcome';
import { standing, ThrowPad } from './ThrowPad';
import { cleared, replacementValues, throwsSettler, useThrows } from './useThrows';

interface Announced {
  given: string;
  read: Verified;
}

function chanceOf({ json }: Verified): Chance {
  if (json.beacon ?? json.public_seed) return { source: 'seed', die: '' };
  return { source: json.die ? 'rolls' : 'flips', die: `${json.die}` };
}

function MakeKnown({ given, read }: Announced) {
  const { fingerprint = '' } = read.json;
  // The verdict that opens the document is why this screen is shown at all.
  const [, summary, ...details] = read.document;
  return (
    <Card title="1. Make it known">
      <DocumentView blocks={summary ? [summary] : []} />
      <p>
        Post this fingerprint where everyone sees it and nobody can change it, before{' '}
        {chanceOf(read).source === 'seed' ? 'the seed is published' : 'the first throw'}.
      </p>
      <Fingerprint digits={fingerprint} />
      <Actions>
        <CopyButton kind="primary" text={() => fingerprint} done="Fingerprint copied.">
          Copy the fingerprint
        </CopyButton>
        <ShareButton
          name="announcement"
          fragment={() => fragmentFor('draw', 'run', { announcement: given })}
          holds="They see the entries, the rules and the fingerprint."
        >
          Share the announcement
        </ShareButton>
        <Button onClick={() => download('announcement.json', given)}>Save the announcement</Button>
        <Button onClick={() => printHtml(read.saved.html ?? '')}>Print it</Button>
      </Actions>
      <More label="All that it fixes">
        <DocumentView blocks={details} />
      </More>
    </Card>
  );
}

function SeedSource({ json: { beacon, public_seed } }: Verified) {
  if (!beacon) return <>Once it is out, copy it from: {public_seed}</>;
  return (
    <>
      After{' '}
      {new Date(beacon.time).toLocaleString(undefined, { dateStyle: 'long', timeStyle: 'long' })},
      copy all that you see at{' '}
      <a href={beacon.url} target="_blank" rel="noreferrer">
        the beacon's round
      </a>
      , or just its “signature”. The page checks that the beacon signed it.
    </>
  );
}

function Drawing({ given, read }: Announced) {
  const chance = chanceOf(read);
  const { text: throws, set: setThrows } = useThrows(read.is_match ? 'santa-throws' : 'throws');
  const request = { announcement: given, ...throwsRequest(chance, throws) };
  const isSeeded = chance.source === 'seed';
  const run = useCall(
    'draw.run',
    isSeeded && !throws ? null : { ...request, format: 'json' },
    throwsSettler(setThrows),
  );
  const decided = run.value?.working === undefined ? undefined : run.value;
  return (
    <div class="stack">
      <Card title="2. Draw" isPrivate={read.is_match}>
        {isSeeded ? (
          <TextArea
            rows={3}
            name="seed"
            label={labels.seed}
            hint={<SeedSource {...read} />}
            value={throws}
            onChange={setThrows}
            error={run.error}
          />
        ) : (
          <ThrowPad
            {...chance}
            throws={throws}
            onChange={setThrows}
            decided={!!decided}
            error={run.error}
          />
        )}
        <div class="draw-standing">
          <Status>{standing(run.value, chance, throws)}</Status>
        </div>
        <JobStatus job={run} fields={[chance.source]} />
      </Card>
      <Current job={run}>
        {decided && (
          <Stage>
            <h2>3. Share the result</h2>
            <Outcome order={{ verb: 'draw.run', request }} drawn={decided} chance={chance} />
          </Stage>
        )}
      </Current>
    </div>
  );
}

export function RunAnnounced() {
  const [text] = useLinked('announcement', '');
  const { file, onFile, onEncoding, settler } = useLinkedFile();
  const opened = useCall('lesson.read', file && !file.isMissing ? { file } : null, settler);
  const given = (opened.fresh && opened.value?.text) || text;
  const job = useCall('draw.verify', given ? { receipt: given, format: 'html' } : null);
  const read = job.fresh ? job.value : undefined;
  if (read?.json.valid && read.is_announcement) {
    return (
      <>
        <JobStatus job={job} />
        <Columns>
          <MakeKnown given={given} read={read} />
          <Drawing given={given} read={read} />
        </Columns>
      </>
    );
  }
  if (job.busy || opened.busy) return <JobStatus job={job} />;
  const afresh = cleared(['announcement', 'throws', 'santa-throws', ...replacementValues]);
  return (
    <Card>
      <p>
        An announcement fixes the entries, the rules and what will decide, under one fingerprint.
        Make one with “{labels.announce}” on <a href={href('draw', 'make')}>the Draw tab</a>.
      </p>
      <FileDrop
        name="announcement"
        label="Or drop in its file"
        onFile={(dropped) => onFile(dropped, afresh)}
      />
      <JobStatus job={opened} />
      {file && <EncodingField file={file} error={opened.error} onChange={onEncoding} />}
      <JobStatus job={job} />
      {read && (
        <Note tone="bad" title="This cannot be run.">
          {read.json.valid !== false ? (
            'It is the receipt of a draw that has been made. The Verify tab shows it.'
          ) : (
            <DocumentView blocks={read.document} />
          )}
        </Note>
      )}
    </Card>
  );
}
