// Puts a new random row in the link, as `coins`, and begins a new game with it.
import { useTask } from '../engine';
import { Button } from '../ui';
import { useServing } from './useMatch';

interface DealButtonProps {
  count: number;
  values?: string;
  children: string;
}

export function DealButton({ count, values = '', children }: DealButtonProps) {
  const dealing = useTask();
  const serve = useServing();
  const deal = () => {
    const seed = crypto.getRandomValues(new Uint32Array(1)).join();
    dealing.start('lesson.deal', { random: String(count), values, seed }, ({ coins }) =>
      serve(coins),
    );
  };
  return <Button onClick={deal}>{children}</Button>;
}
