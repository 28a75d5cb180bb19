import { useState, type ReactNode } from 'react';
import type { Problem } from '../../engine/core/refusal.ts';
import type { DocumentView } from '../../engine/library/document-view.ts';
import type { FormSchema } from '../../engine/library/form-schema.ts';
import { CodeEditor } from '../code/CodeEditor.tsx';
import type { Fields } from '../forms/shape.ts';
import { Button, EmptyState, Notice, Tabs } from '../ui/index.ts';
import { ClashNotice } from './ClashNotice.tsx';
import { act } from './library-history.ts';
import { useSchemas } from './library-state.ts';
import type { OpenDocument } from './use-document.ts';
import { Versions } from './Versions.tsx';
import './library.css';

export interface FormTab {
  label: string;
  draw: (schema: FormSchema, typed: Fields) => ReactNode;
}

interface Props {
  document: OpenDocument;
  view: DocumentView;
  forms: [FormTab, ...FormTab[]];
  /** At the far end of the tabs. */
  actions?: ReactNode;
  /** Stays in sight below whichever tab is open, unless there is a fault to tell of. */
  footer?: ReactNode;
}

/** "At effects › 1 › apply: ". The fault may be on another tab, or far down this one. */
function placeOf({ path }: Problem): string {
  const steps = path.map((step) => (typeof step === 'number' ? step + 1 : step));
  return steps.length === 0 ? '' : `At ${steps.join(' › ')}: `;
}

function Fault({ document, view }: Pick<Props, 'document' | 'view'>): ReactNode {
  if (document.clash)
    return (
      <ClashNotice clash={document.clash} onKeep={document.settleClash}>
        {document.unsaved}
      </ClashNotice>
    );
  if (document.unsaved !== null) {
    return (
      <Notice
        tone="danger"
        action={
          <Button size="small" onClick={document.retry}>
            Try again
          </Button>
        }
      >
        {document.unsaved}
      </Notice>
    );
  }
  const fault = view.problems.find(({ severity }) => severity === 'error');
  const discard = (): void =>
    act(document.forumId, { type: 'discard-draft', id: view.id }, 'Discarded the draft.');
  // A draft can come right without being touched, as when the status it names is added.
  const use = (): void =>
    act(
      document.forumId,
      { type: 'write-code', id: view.id, text: view.text, basedOn: view.text },
      'The draft is now in use.',
    );
  return (
    <Notice tone="warning">
      <strong>Kept as a draft, and not in use.</strong>{' '}
      {fault ? `${placeOf(fault)}${fault.message}` : 'Its fault has gone.'}
      <span className="row draft-actions">
        {!fault && (
          <Button size="small" onClick={use}>
            Use the draft
          </Button>
        )}
        <Button size="small" onClick={discard}>
          Discard the draft
        </Button>
      </span>
    </Notice>
  );
}

/** A library document as a form, as code, and as it has been. All three are views of one text. */
export function DocumentTabs({ document, view, forms, actions, footer }: Props): ReactNode {
  const { forumId, endGesture } = document;
  const schema = useSchemas(forumId)?.[view.kind];
  const [tab, setTab] = useState(view.typed ? forms[0].label : 'Code');
  if (!schema) return null;
  const form = forms.find(({ label }) => label === tab);
  const tabs = [...forms.map(({ label }) => label), 'Code', 'History'].map((label) => ({
    value: label,
    label,
  }));
  return (
    <section className="document" aria-label={view.name} onFocus={endGesture}>
      <Tabs label={`Views of ${view.name}`} tabs={tabs} value={tab} onChange={setTab} actions={actions}>
        {form && view.typed && <div className="stack document-form">{form.draw(schema, view.typed)}</div>}
        {form && !view.typed && (
          <EmptyState
            title="The code cannot be read"
            actions={<Button onClick={() => setTab('Code')}>Open the code</Button>}
          >
            Mend it there, or discard the draft.
          </EmptyState>
        )}
        {tab === 'Code' && (
          <CodeEditor
            label={`Code of the ${view.kind}`}
            schema={schema}
            text={view.text}
            isOwnText={document.isOwnText}
            problems={view.typed ? view.problems : NONE}
            onChange={document.writeCode}
          />
        )}
        {tab === 'History' && <Versions forumId={forumId} id={view.id} />}
      </Tabs>
      <div className="document-foot">
        {view.isDraft || document.unsaved !== null ? <Fault document={document} view={view} /> : footer}
      </div>
    </section>
  );
}

/** Monaco marks broken JSON by itself, and at the right place. */
const NONE: [] = [];
