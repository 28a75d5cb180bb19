import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, EmptyState } from '../ui/index.ts';
import { reloadForums, useForums } from './current-forum.ts';

/** For a page that needs to know whether there is a forum. */
export function ForumsLoaded({ children }: { children: ReactNode }): ReactNode {
  const { forums, failure } = useForums();
  if (forums) return children;
  const again = <Button onClick={() => void reloadForums()}>Try again</Button>;
  return (
    failure && (
      <EmptyState icon={CircleAlert} title="The forums could not be loaded" actions={again}>
        {failure}
      </EmptyState>
    )
  );
}
