// Calls as a component sees them: a value, an error, progress and a way to cancel.
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CallName, ReplyTo, Request } from './calls';
import type { Complaint, Setting } from './messages';
import { call, Refusal } from './pool';

/** How a form takes the choice that settles a doubt. It must show each setting, to be undone. */
export interface Settler {
  options: readonly string[];
  settle: (settings: Setting[]) => void;
}

/** Bad input, and the form that can settle it if it is a doubt. */
export interface CallError extends Complaint {
  settler?: Settler;
}

const complaintOf = (cause: unknown): Complaint =>
  cause instanceof Refusal
    ? cause.complaint
    : { message: cause instanceof Error ? cause.message : String(cause), field: '', options: [] };

interface JobState<Reply> {
  /** The latest reply. It stays for a moment while the next is on its way, and so does an error. */
  value?: Reply;
  error?: CallError;
  busy: boolean;
  /** Busy for longer than that moment. */
  slow: boolean;
  cancelled: boolean;
  progress: string;
  /** The call that `value` answers. */
  answered?: string;
}

export interface Job<Reply> extends JobState<Reply> {
  /** Whether `value` answers the current request. */
  fresh: boolean;
  cancel: () => void;
  retry: () => void;
}

interface Task extends Job<unknown> {
  /** `deliver` gets the reply, also when a cancelled call is run again. */
  start: <Name extends CallName, const Asked extends object>(
    name: Name,
    request: Request<Name, Asked>,
    deliver?: (reply: ReplyTo<Name, Asked>) => void,
  ) => void;
  reset: () => void;
}

const atRest = { busy: false, slow: false, cancelled: false, progress: '' };

/** Milliseconds for which the last answer stays, so that it does not flicker under a typist's hands. */
const moment = 400;

/** A call that a button starts. */
export function useTask(settler?: Settler): Task {
  type Start = (name: string, request: object, deliver?: (reply: never) => void) => void;
  const [state, setState] = useState<JobState<unknown>>(atRest);
  const latest = useRef<{ order: Parameters<Start>; control: AbortController }>();

  const start = useCallback<Start>((...order) => {
    const [name, request, deliver] = order;
    latest.current?.control.abort();
    const control = new AbortController();
    latest.current = { order, control };
    const update: typeof setState = (next) => !control.signal.aborted && setState(next);
    update((old) => ({ ...old, ...atRest, busy: true, slow: old.slow }));
    const timer = setTimeout(
      () => update(({ progress }) => ({ ...atRest, busy: true, slow: true, progress })),
      moment,
    );
    const onProgress = (progress: string) => update((old) => ({ ...old, progress }));
    void call(name, request, { signal: control.signal, onProgress })
      .finally(() => clearTimeout(timer))
      .then(
        (value) => {
          update({ ...atRest, value, answered: JSON.stringify([name, request]) });
          if (!control.signal.aborted) deliver?.(value as never);
        },
        (cause: unknown) => update({ ...atRest, error: complaintOf(cause) }),
      );
  }, []);

  const reset = useCallback(() => {
    latest.current?.control.abort();
    setState(atRest);
  }, []);

  useLayoutEffect(() => () => latest.current?.control.abort(), []);

  // While a call runs, the doubt on view is about other input, so its choices do nothing.
  const settling = settler && state.busy ? { ...settler, settle: () => undefined } : settler;
  return {
    ...state,
    error: state.error && { ...state.error, settler: settling },
    fresh: !state.busy && state.value !== undefined,
    start,
    reset,
    cancel() {
      latest.current?.control.abort();
      setState({ ...atRest, cancelled: true });
    },
    retry() {
      if (latest.current) start(...latest.current.order);
    },
  };
}

/** A call that is made again whenever its request changes. A null request makes none. */
export function useCall<Name extends CallName, const Asked extends object>(
  name: Name,
  request: Request<Name, Asked> | null,
  settler?: Settler,
) {
  const task = useTask(settler);
  const { start, reset } = task;
  const wanted = request && JSON.stringify([name, request]);
  useLayoutEffect(() => {
    if (wanted === null) reset();
    else start(...(JSON.parse(wanted) as [CallName, object]));
  }, [wanted, start, reset]);
  return { ...task, fresh: task.answered === wanted } as Job<ReplyTo<Name, Asked>>;
}
