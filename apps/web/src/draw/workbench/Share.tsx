// Handing out a result and its receipt.
import { labels, useTask, type Drawn } from '../../engine';
import { fitsLink, href, linkTo } from '../../link';
import { Actions, Button, CopyButton, download, JobStatus, printHtml } from '../../ui';
import type { Order } from './chance';

/** A saved file with no spacing, for a link. */
export const compact = (json: string) => JSON.stringify(JSON.parse(json));

export function Share({ order, drawn }: { order: Order; drawn: Drawn }) {
  const task = useTask();
  const make = (how: object, name: string, deliver: (text: string) => void) => () =>
    task.start(order.verb, { ...order.request, ...how }, ({ saved }) => deliver(saved[name] ?? ''));
  const receipt = drawn.saved.json ?? '';
  const saveReceipt = (
    <Button onClick={() => download('receipt.json', receipt)}>Save the receipt</Button>
  );

  return (
    <>
      {drawn.json.pairs ? (
        <Actions>
          <Button onClick={make({ slips: 'slips.html' }, 'slips', printHtml)}>
            {labels.slips}
          </Button>
          {saveReceipt}
          <p class="muted">The receipt holds all the pairs. Keep it unopened if you take part.</p>
        </Actions>
      ) : (
        <Actions>
          {fitsLink(receipt) && (
            <CopyButton
              kind="primary"
              text={() => linkTo(href('draw', 'verify', { receipt: compact(receipt) }))}
              done="Link copied. It shows the result and all the entries, and verifies them."
            >
              Copy a link to the result
            </CopyButton>
          )}
          {saveReceipt}
          <Button onClick={make({ format: 'html' }, 'html', printHtml)}>Print the receipt</Button>
          <Button onClick={make({ format: 'csv' }, 'csv', (text) => download('result.csv', text))}>
            Save the result
          </Button>
        </Actions>
      )}
      <JobStatus job={{ ...task, value: undefined }} />
    </>
  );
}
