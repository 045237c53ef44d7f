import { useCall, type Word } from '../engine';

/** What happens after HHHH when the last three flips are all alike. */
export type Reading = Word<'lesson.survey', 'reading'>;

export const useSurvey = (reading: Reading) => useCall('lesson.survey', { reading }).value;

/** The library's "64/9" as a number, for the height of a bar or to show beside the fraction. */
export function approximately(fraction: string) {
  const [above = 0, below = 1] = fraction.split('/').map(Number);
  return above / below;
}
