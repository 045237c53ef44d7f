// Opens what someone shared or saved: a code, a link, a copy of the page, or a file that says what it is.
import { useState } from 'preact/hooks';
import { fromBase64, strictlyDecoded } from '../engine/bytes';
import { codeIn, fragmentOf } from '../link/parcel';
import { fragmentFor, openFragment } from '../link/place';
import type { Part } from '../part';
import { Actions, Button, FileDrop, Icon, TextArea } from '../ui';
import { Dialog } from '../ui/Dialog';
import { noteSaved } from '../ui/sharing';

/** Mail breaks a long code into lines, and other words may follow it. */
function fragmentIn(text: string) {
  const pieces = text.slice(text.indexOf(codeIn(text) ?? '')).split(/[\s>]+/, 2000);
  let code = '';
  for (const piece of codeIn(text) ? pieces : []) {
    code += piece;
    const fragment = fragmentOf(codeIn(code) ?? '');
    if (fragment) return fragment;
  }
  return /#\/\w+\/[^\s">)]*/.exec(text)?.[0];
}

function screenFor(text: string, parts: Part[]) {
  for (const part of parts) {
    const { id, opens } = part.workbench.find((screen) => screen.opens?.marked.test(text)) ?? {};
    if (id && opens) return fragmentFor(part.id, id, { [opens.as]: text });
  }
  return undefined;
}

function Opening({ parts, onClose }: { parts: Part[]; onClose: () => void }) {
  const [text, setText] = useState('');
  const [fault, setFault] = useState({ field: '', message: '' });
  const error = { ...fault, options: [] };
  const open = (fragment: string) => {
    onClose();
    openFragment(fragment);
  };
  const openText = () => {
    const fragment = screenFor(text, parts) ?? fragmentIn(text);
    const message = codeIn(text)
      ? 'this code was cut short or changed; ask for it again'
      : 'there is no code or link here; a code starts with “coinwise”';
    if (fragment) open(fragment);
    else setFault({ field: 'code', message });
  };
  const openFile = ({ base64 }: { base64: string }) => {
    const content = strictlyDecoded(fromBase64(base64)) ?? '';
    const isPage = /^<!doctype html/i.test(content);
    const fragment = (!isPage && screenFor(content, parts)) || fragmentOf(codeIn(content) ?? '');
    const message =
      'this is no saved page, strategy, announcement or receipt. A list goes in Draw, and a typed strategy in Weigh’s Check';
    if (fragment) {
      noteSaved(fragment);
      open(fragment);
    } else setFault({ field: 'copy', message });
  };
  return (
    <Dialog title="Open what you were sent" onClose={onClose}>
      <TextArea
        name="code"
        label="A code or a link"
        rows={3}
        value={text}
        onChange={setText}
        error={error}
      />
      <Actions>
        <Button kind="primary" onClick={openText}>
          Open it
        </Button>
      </Actions>
      <FileDrop
        name="copy"
        label="Or drop in a saved page or file"
        error={error}
        onFile={openFile}
      />
    </Dialog>
  );
}

export function OpenButton({ parts }: { parts: Part[] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" onClick={() => setOpen(true)}>
        <Icon name="open" />
        <span class="wide-only">Open</span>
      </Button>
      {isOpen && <Opening parts={parts} onClose={() => setOpen(false)} />}
    </>
  );
}
