// Input that may be pasted or dropped. A dropped file takes the text's place until it is removed.
import { useRef } from 'preact/hooks';
import { labels, type CallError, type DroppedFile } from '../engine';
import { TextArea, TextField, useField, type Labelled } from './fields';
import { FileDrop } from './FileDrop';
import { Icon } from './Icon';
import { Button } from './pieces';

interface TextOrFileProps extends Labelled {
  value: string;
  onChange: (value: string) => void;
  rows?: number;
  dropLabel: string;
  dropped: {
    file: DroppedFile | undefined;
    onFile: (file: DroppedFile | undefined) => void;
    onEncoding: (encoding: string) => void;
  };
}

interface EncodingFieldProps {
  file: DroppedFile;
  error: CallError | undefined;
  onChange: (encoding: string) => void;
  label?: string;
}

/** It comes once a file has an encoding or a message asks for one, and stays while that is retyped. */
export function EncodingField({ file, error, onChange, label }: EncodingFieldProps) {
  const shownFor = useRef<string>();
  if (file.encoding || error?.options.includes('encoding')) shownFor.current = file.base64;
  if (shownFor.current !== file.base64) return null;
  return (
    <TextField
      name="encoding"
      label={label ?? labels.encoding}
      placeholder="such as koi8-r"
      value={file.encoding ?? ''}
      onChange={onChange}
    />
  );
}

export function TextOrFile({ dropLabel, dropped, ...text }: TextOrFileProps) {
  const { file, onFile, onEncoding } = dropped;
  const { notes } = useField({ ...text, hint: undefined });
  return (
    <>
      {file ? (
        <div class="field whole">
          <div class="actions">
            <Icon name="file" />
            <strong style={{ flex: 1, overflowWrap: 'anywhere' }}>{file.name}</strong>
            <Button onClick={() => onFile(undefined)}>Remove</Button>
          </div>
          {file.isMissing ? <p class="field-error">Drop this file in again.</p> : notes}
          <EncodingField file={file} error={text.error} onChange={onEncoding} />
        </div>
      ) : (
        <TextArea {...text} />
      )}
      <FileDrop name={`${text.name}-file`} label={dropLabel} onFile={onFile} />
    </>
  );
}
