import { Check, Copy, Globe, Lock, PencilLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Post } from '../../engine/battle/posts.ts';
import type { CorrectionRecord } from '../../main/store/battles/corrections.ts';
import { api, unwrap } from '../api.ts';
import { useDesk } from '../battle/desk.ts';
import { readerName } from '../battle/posts/copying.ts';
import { useAnswer } from '../library/library-state.ts';
import { moment } from '../home/time.ts';
import { PostPreview } from '../preview/PostPreview.tsx';
import { Button, copyText, Dialog, EmptyState, Notice } from '../ui/index.ts';
import { showCorrectionDialog } from './steps.ts';

function CopyButton({ text, label, what }: { text: string; label: string; what: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  return (
    <Button
      size="small"
      icon={isCopied ? Check : Copy}
      onClick={() => void copyText(text, what).then(setCopied)}
    >
      {label}
    </Button>
  );
}

function KeptPost({ post, toCopy }: { post: Post; toCopy: boolean }): ReactNode {
  const { battle } = useDesk();
  const reader = post.to === null ? 'the thread' : readerName(battle.screen, post);
  const Icon = post.to === null ? Globe : Lock;
  return (
    <div className="kept-post" data-tone={post.to === null ? 'good' : 'secret'}>
      <div className="row wrap">
        <Icon aria-hidden />
        <strong className="grow">
          {post.to === null ? 'For the thread' : `Private: only for ${reader}`}
        </strong>
        {toCopy &&
          post.parts.map((text, part) => (
            <CopyButton
              key={part}
              text={text}
              label={post.parts.length > 1 ? `Copy part ${part + 1}` : `Copy for ${reader}`}
              what={`the correction for ${reader}`}
            />
          ))}
      </div>
      {post.parts.map((text, part) => (
        <PostPreview key={part} text={text} markup={battle.forum.style.markup} />
      ))}
    </div>
  );
}

function ReplacedPosts({ sealedId }: { sealedId: number }): ReactNode {
  const param = { id: useDesk().battle.id, sealedId: String(sealedId) };
  const { value: posts, failure } = useAnswer(param, () =>
    unwrap(api.corrections[':id'].replaced[':sealedId'].$get({ param })),
  );
  if (failure) return <Notice tone="danger">{failure}</Notice>;
  return posts?.map((post) => <KeptPost key={post.key} post={post} toCopy={false} />);
}

function ReplacedRound({ id, name }: CorrectionRecord['replaced'][number]): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="replaced-round" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{name} as it was posted before this correction</summary>
      <div className="stack">{isOpen && <ReplacedPosts sealedId={id} />}</div>
    </details>
  );
}

/** Each accepted correction, newest first, with its posts and the ones it replaced. */
export function RecordDialog(): ReactNode {
  const { id, version } = useDesk().battle;
  const { value: records, failure } = useAnswer(version, () =>
    unwrap(api.corrections[':id'].$get({ param: { id } })),
  );
  return (
    <Dialog title="Corrections" size="medium" onClose={() => showCorrectionDialog(null)}>
      <div className="stack">
        {failure && <Notice tone="danger">{failure}</Notice>}
        {records?.length === 0 && (
          <EmptyState icon={PencilLine} title="Nothing has been corrected">
            To put a sealed round right, choose it from the list of rounds and press Reopen to correct.
          </EmptyState>
        )}
        {records?.toReversed().map(({ at, posts, replaced }) => (
          <section key={at} className="stack reviewed-round">
            <h2>
              {replaced[0]?.name} <span className="muted small">corrected {moment(at)}</span>
            </h2>
            {posts.length === 0 && (
              <p className="muted">Nothing that a player was told changed, so there is nothing to post.</p>
            )}
            {posts.length > 1 && (
              <p className="muted">There are {posts.length} texts to send, one below the other.</p>
            )}
            {posts.map((post) => (
              <KeptPost key={post.key} post={post} toCopy />
            ))}
            {replaced.map((round) => (
              <ReplacedRound key={round.id} {...round} />
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
