import { ClipboardCopy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { unwrap } from '../api.ts';
import { libraryApi } from '../library/library-state.ts';
import { Button, copyText, Dialog, IconButton, toastError } from '../ui/index.ts';

/** One click, unless the forum's length limit splits the post. */
export function CopyHouseRules({
  forumId,
  id,
  compact = false,
}: {
  forumId: string;
  id: string;
  compact?: boolean;
}): ReactNode {
  const [split, setSplit] = useState<string[] | null>(null);
  async function copy(): Promise<void> {
    const { parts } = await unwrap(libraryApi['house-rules'].$get({ param: { forumId }, query: { id } }));
    if (parts.length > 1) setSplit(parts);
    else await copyText(parts.join(''), 'the house rules as a post');
  }
  const onClick = (): void => void copy().catch(toastError);
  return (
    <>
      {compact ? (
        <IconButton size="small" icon={ClipboardCopy} label="Copy house rules" onClick={onClick} />
      ) : (
        <Button icon={ClipboardCopy} onClick={onClick}>
          Copy house rules
        </Button>
      )}
      {split && (
        <Dialog
          title="The house rules are too long for one post"
          description="Copy and post each part in turn."
          onClose={() => setSplit(null)}
        >
          <div className="row wrap">
            {split.map((part, index) => (
              <Button key={index} onClick={() => void copyText(part, `part ${index + 1} of ${split.length}`)}>
                Copy part {index + 1}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
