import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { TeamMark, useCast } from '../parts/index.ts';
import type { Props } from './post-editor.ts';

const POSTS_AHEAD = 2;

export function PostOrder({ board }: Props): ReactNode {
  const { short } = useCast();
  const strip = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    strip.current?.scrollTo({ left: strip.current.scrollWidth });
  }, [board.post]);
  const posts = [
    ...board.recent.map(({ post, poster, summary }) => ({ post, poster, text: summary, when: 'past' })),
    ...(board.poster ? [{ post: board.post, poster: board.poster, text: 'this post', when: 'now' }] : []),
    ...board.upNext.slice(0, POSTS_AHEAD).map((poster, ahead) => ({
      post: board.post + ahead + 1,
      poster,
      text: ahead === 0 ? 'next' : '',
      when: 'coming',
    })),
  ];
  return (
    <ol ref={strip} className="fg-posts" aria-label="Posts in order" tabIndex={0}>
      {posts.map(({ post, poster, text, when }) => {
        const fighter = board.fighters.find(({ id }) => id === poster);
        return (
          <li
            key={post}
            data-when={when}
            aria-current={when === 'now' ? 'step' : undefined}
            title={when === 'past' ? text : undefined}
          >
            <span className="muted numbers">{post}</span>
            <TeamMark team={fighter?.team ?? ''} />
            <strong>{short(fighter?.name ?? '')}</strong>
            {text && <span className="muted truncate">{short(text)}</span>}
          </li>
        );
      })}
    </ol>
  );
}
