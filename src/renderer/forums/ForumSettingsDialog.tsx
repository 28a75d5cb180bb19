import { useState, type ReactNode } from 'react';
import { api, unwrap, type Forum } from '../api.ts';
import { trackSave } from '../app/saving.ts';
import { useAnswer } from '../library/library-state.ts';
import { SchemaForm } from '../forms/SchemaForm.tsx';
import { PostPreview } from '../preview/PostPreview.tsx';
import { Field, FormDialog, Notice } from '../ui/index.ts';
import { reloadForums } from './current-forum.ts';
import './ForumSettingsDialog.css';

export function ForumSettingsDialog({ forum, onClose }: { forum: Forum; onClose: () => void }): ReactNode {
  const [name, setName] = useState(forum.name);
  const [style, setStyle] = useState<object>(forum.style);
  const param = { forumId: forum.id };
  const { value: schema, failure } = useAnswer('schema', () => unwrap(api.forums['style-schema'].$get()));
  const { value: trial } = useAnswer(style, () =>
    unwrap(api.forums[':forumId'].trial.$post({ param, json: { style } })),
  );

  function save(): Promise<unknown> {
    const json = { version: forum.version, name, style };
    return trackSave(unwrap(api.forums[':forumId'].$put({ param, json }))).finally(() => void reloadForums());
  }

  return (
    <FormDialog
      title="Forum settings"
      description="Open rounds follow these at once. Sealed rounds stay as they were posted."
      size="large"
      submitLabel="Apply"
      onSubmit={save}
      onClose={onClose}
    >
      <div className="forum-settings">
        <div className="stack">
          <Field label="Forum name">
            <input required maxLength={80} value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
          {failure && <Notice tone="danger">{failure}</Notice>}
          {schema && (
            <SchemaForm schema={schema} value={style} problems={trial?.problems} onChange={setStyle} />
          )}
        </div>
        <section className="stack forum-trial" aria-label="A sample post" tabIndex={0}>
          <h3>A sample post</h3>
          {trial?.post ? (
            trial.post.parts.map((text, part) => (
              <PostPreview key={part} text={text} markup={trial.post?.markup ?? 'text'} />
            ))
          ) : (
            <p className="muted">{trial && 'Mend the marked setting to see it.'}</p>
          )}
        </section>
      </div>
    </FormDialog>
  );
}
