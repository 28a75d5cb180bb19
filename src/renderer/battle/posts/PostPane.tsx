import { Ellipsis, Feather, ListChecks, Lock, Maximize2, Settings } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Post } from '../../../engine/battle/posts.ts';
import { useCommands } from '../../app/commands.ts';
import { Button, Dialog, IconButton, Menu, Popover, Tabs } from '../../ui/index.ts';
import { useDesk } from '../desk.ts';
import { Checklist, CopyMark } from './Checklist.tsx';
import { copyPost, copyState, leftToCopy, postsToSend, readerName } from './copying.ts';
import { PostSheet } from './PostSheet.tsx';
import { Readiness } from './Readiness.tsx';
import './PostPane.css';

const TITLES: Record<string, string> = { thread: 'Thread', opening: 'Opening', closing: 'Closing' };

function TabLabel({ post }: { post: Post }): ReactNode {
  const desk = useDesk();
  const state = copyState(desk, post);
  const name = post.to === null ? TITLES[post.key] : readerName(desk.screen, post);
  return (
    <>
      {post.to !== null && <Lock className="post-tab-lock" data-optional={post.optional} aria-hidden />}
      <span className="truncate post-tab-name" title={name}>
        {name}
      </span>
      {state !== 'not-copied' && <CopyMark state={state} />}
    </>
  );
}

export function PostPane(): ReactNode {
  const desk = useDesk();
  const { screen, postKey, readOnly, correcting, show } = desk;
  const [asMarkup, setAsMarkup] = useState(false);
  const [isFull, setFull] = useState(false);
  const toSend = postsToSend(desk);
  const tabs = [
    ...(toSend.length === 0 ? [{ value: 'thread', label: 'Thread' }] : []),
    ...screen.posts.map((post) => ({ value: post.key, label: <TabLabel post={post} /> })),
  ];
  const key = (tabs.find(({ value }) => value === postKey)?.value ?? toSend[0]?.key) || 'thread';
  const post = screen.posts.find((one) => one.key === key);
  const opening = screen.posts.find((one) => one.key === 'opening');
  const narrate = (): void => show({ dialog: { kind: 'narration' } });
  const following = tabs[(tabs.findIndex(({ value }) => value === key) + 1) % tabs.length];
  useCommands([
    {
      group: 'Posts',
      label: 'Preview the next post',
      keys: ['P'],
      run: () => show({ postKey: following?.value ?? null }),
    },
    {
      group: 'Posts',
      label: 'Read the post in full',
      keys: ['F'],
      disabled: !post,
      run: () => setFull(true),
    },
    { group: 'Posts', label: 'Write narration', keys: ['W'], disabled: readOnly, run: narrate },
    {
      group: 'Posts',
      label: 'Copy the opening post',
      disabled: !opening,
      run: () => opening && copyPost(desk, opening),
    },
  ]);

  const actions = (
    <>
      {toSend.length > 1 && !correcting && (
        <Popover
          label="What has been copied"
          align="end"
          trigger={
            <Button
              size="small"
              variant="ghost"
              icon={ListChecks}
              className="numbers"
              title="What has been copied"
            >
              {toSend.length - leftToCopy(desk).length}/{toSend.length}
              <span className="visually-hidden"> copied</span>
            </Button>
          }
        >
          <Checklist />
        </Popover>
      )}
      <Menu
        align="end"
        trigger={<IconButton size="small" icon={Ellipsis} label="Post options" />}
        items={[
          {
            label: screen.narration ? 'Edit the narration' : 'Write narration',
            icon: Feather,
            hint: 'W',
            disabled: readOnly,
            onSelect: narrate,
          },
          {
            label: 'Read the post in full',
            icon: Maximize2,
            hint: 'F',
            disabled: !post,
            onSelect: () => setFull(true),
          },
          {
            label: 'Markup and post settings',
            icon: Settings,
            onSelect: () => show({ dialog: { kind: 'forum-settings' } }),
          },
          { label: 'Show the markup', checked: asMarkup, onSelect: () => setAsMarkup(!asMarkup) },
        ]}
      />
    </>
  );
  return (
    <Tabs
      className="post-pane"
      label="Whose text"
      tabs={tabs}
      value={key}
      onChange={(chosen) => show({ postKey: chosen })}
      actions={actions}
    >
      {post ? <PostSheet post={post} asMarkup={asMarkup} /> : <Readiness />}
      {post && isFull && (
        <Dialog title={screen.name} size="medium" onClose={() => setFull(false)}>
          <PostSheet post={post} asMarkup={asMarkup} />
        </Dialog>
      )}
    </Tabs>
  );
}
