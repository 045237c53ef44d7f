import { useState } from 'preact/hooks';
import { labels, useCall, type Block, type Verified } from '../../engine';
import { setLinked, settlerOf, useLinked, useLinkedFile } from '../../link';
import {
  Actions,
  Button,
  capitalised,
  Card,
  Columns,
  DocumentView,
  JobStatus,
  More,
  printHtml,
  TextArea,
  toneOf,
} from '../../ui';
import { TextOrFile } from '../../ui/TextOrFile';
import { Verdict } from './Verdict';

/** The library's verdict as a headline, and the rest of its report. */
function report({ json, document: [first, ...rest] }: Verified): [string, Block[]] {
  const verdict = first?.kind === 'paragraph' ? first.text : '';
  // What is left to compare is part of the verdict, and a reason is not.
  if (json.valid && json.left_to_compare?.length) return [verdict, rest];
  const [, headline = verdict, reason = ''] = /^(.*?)[.:]\s(.*)$/s.exec(verdict) ?? [];
  return [`${headline}.`, [{ kind: 'paragraph', text: capitalised(reason) }, ...rest]];
}

export function Verify() {
  // The visitor's side of each comparison. Whoever made the receipt may have made the link too, so
  // these never come from it.
  const [fingerprint, setFingerprint] = useState('');
  const [seed, setSeed] = useState('');
  const [shared] = useLinked('receipt', '');
  const [text] = useLinked('pasted', shared);
  const setText = (pasted: string) =>
    setLinked({ receipt: undefined, pasted: pasted || undefined });
  const dropped = useLinkedFile();
  const { file } = dropped;
  const given = file ? !file.isMissing && file : text;
  const job = useCall(
    'draw.verify',
    given ? { fingerprint, seed: seed && [seed], receipt: given, format: 'html' } : null,
    settlerOf(['seed', 'encoding'], (changes) => {
      if (changes.seed) setSeed(changes.seed);
      if (changes.encoding) dropped.onEncoding(changes.encoding);
    }),
  );
  const verified = job.fresh ? job.value : undefined;
  const [headline, details = []] = verified ? report(verified) : [];
  const html = verified?.saved.html;
  return (
    <Columns narrowFirst>
      <Card>
        <TextOrFile
          name="receipt"
          label="Paste a receipt"
          rows={4}
          value={text}
          onChange={setText}
          dropLabel="Or drop in receipt.json"
          dropped={dropped}
          error={job.error}
        />
        <TextArea
          name="fingerprint"
          value={fingerprint}
          onChange={setFingerprint}
          label={labels.fingerprint}
          hint="Copy it from where it was announced. It shows that the draw was fixed before the throws."
          rows={3}
          error={job.error}
        />
        {(seed || job.value?.json.seed) && (
          <TextArea
            name="seed"
            value={seed}
            onChange={setSeed}
            hint="Copy it from where it was published, not from the receipt."
            label="The seed, as it was published"
            rows={2}
            error={job.error}
          />
        )}
      </Card>
      <Card>
        <Verdict tone={verified && toneOf(verified.json.valid)}>{headline}</Verdict>
        <JobStatus job={job} fields={['receipt', 'fingerprint', 'seed']} />
        {verified ? (
          <>
            {verified.is_match && !verified.is_announcement ? (
              <More key={job.answered} label="Show the report, which gives away every pair">
                <DocumentView blocks={details} />
              </More>
            ) : (
              <DocumentView blocks={details} />
            )}
            <Actions>
              {html && <Button onClick={() => printHtml(html)}>Print it with the working</Button>}
            </Actions>
          </>
        ) : (
          <p class="muted">
            A receipt holds a draw's entries, its throws and its result. The page makes the draw
            again from the entries and the throws, and says whether the result is the same. Receipts
            from the command line work too.
          </p>
        )}
      </Card>
    </Columns>
  );
}
