export type * from '../../types/generated';
export { whole, type CallName, type OptionName, type Request, type Word } from './calls';
export { useCall, useTask, type CallError, type Job, type Settler } from './jobs';
export { labels } from './labels';
export type { Complaint, DroppedFile } from './messages';
export { call } from './pool';
