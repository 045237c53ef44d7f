import type { Complaint } from './messages';

export { labels } from './labels';
export type { DroppedFile, Setting } from './messages';
export { call } from './pool';
export { useCall, useTask, type CallError, type Job, type Settler, type Task } from './jobs';

/** One piece of a document that the library wrote. A picture's text is SVG. */
export type Block =
  | { kind: 'heading' | 'paragraph' | 'listing' | 'picture'; text: string }
  | { kind: 'list'; numbered: boolean; items: string[] }
  | { kind: 'table'; header: string[]; align: string; rows: string[][] };

/** What every command gives. `json` is as the command line's, and `saved` has each asked format. */
export interface Reply<Json = unknown> {
  json: Json;
  document: Block[];
  saved: Record<string, string | undefined>;
  notes: string[];
  warnings: Complaint[];
}
