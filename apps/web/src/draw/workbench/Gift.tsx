// Secret Santa: a link for each giver, and the screen that it opens.
import { useState } from 'preact/hooks';
import { href, linkTo, useLinked } from '../../link';
import { Button, CopyButton, Note, Stage, Status } from '../../ui';

const mostLinks = 500;

/**
 * This is no cipher. It only keeps the organiser, who passes the links on, from reading a name in
 * one by accident, or from telling it by its length or by a pattern.
 */
function wrapped(name: string, length: number) {
  const bytes = new Uint8Array(length).fill(32);
  new TextEncoder().encodeInto(name, bytes);
  const mask = crypto.getRandomValues(new Uint8Array(length));
  return btoa(String.fromCharCode(...mask, ...bytes.map((byte, i) => byte ^ (mask[i] ?? 0))));
}

function unwrapped(text: string) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const name = bytes.subarray(bytes.length / 2).map((byte, i) => byte ^ (bytes[i] ?? 0));
  return new TextDecoder('utf-8', { fatal: true }).decode(name).trimEnd();
}

export function GiftLinks({ pairs }: { pairs: string[][] }) {
  const longest = pairs.reduce((most, [name = '']) => Math.max(most, new Blob([name]).size), 0);
  const linkOf = ([giver, receiver = '']: string[]) => {
    const to = wrapped(receiver, longest);
    // The length comes last, so that a link which was cut short is known.
    return linkTo(href('draw', 'gift', { giver, to, size: `${to.length}` }));
  };
  return (
    <>
      <p>Send each giver their own link. It shows them their partner, and no other pair.</p>
      <ul class="draw-givers">
        {pairs.slice(0, mostLinks).map((pair, index) => (
          <li key={index}>
            <CopyButton text={() => linkOf(pair)} done={`The link for ${pair[0] ?? ''} is copied.`}>
              Copy the link for <bdi>{pair[0]}</bdi>
            </CopyButton>
          </li>
        ))}
      </ul>
      {pairs.length > mostLinks && <p class="muted">Print slips for the other givers.</p>}
    </>
  );
}

export function Gift() {
  const [giver] = useLinked('giver', '');
  const [to] = useLinked('to', '');
  const [size] = useLinked('size', '');
  const [opened, open] = useState('');
  if (!to || to.length !== Number(size)) {
    return (
      <Note tone="bad" title="This link is not whole.">
        Ask the organiser to send it again.
      </Note>
    );
  }
  return (
    <Stage>
      <p class="draw-standing">
        For <bdi>{giver}</bdi> only.
      </p>
      <Button kind="primary" onClick={() => open(opened === to ? '' : to)}>
        {opened === to ? 'Hide it' : 'Show whom I give to'}
      </Button>
      <Status>
        {opened === to && (
          <p class="draw-standing">
            You give to <bdi class="draw-partner">{unwrapped(to)}</bdi>
          </p>
        )}
      </Status>
    </Stage>
  );
}
