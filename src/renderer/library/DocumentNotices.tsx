import type { ReactNode } from 'react';
import type { DocumentView } from '../../engine/library/document-view.ts';
import type { FormSchema } from '../../engine/library/form-schema.ts';
import { faultInWords } from '../forms/faults.ts';
import { Button, Notice } from '../ui/index.ts';
import { ClashNotice } from './ClashNotice.tsx';
import { act } from './library-history.ts';
import type { OpenDocument } from './use-document.ts';

/** Typing that the back end does not have. */
export function UnsavedNotice({ document }: { document: OpenDocument }): ReactNode {
  const { clash, unsaved, retry, settle } = document;
  if (clash) {
    return (
      <ClashNotice clash={clash} onKeep={settle}>
        {unsaved}
      </ClashNotice>
    );
  }
  return (
    <Notice tone="danger">
      {unsaved} What you typed is kept.
      <span className="row notice-actions">
        <Button size="small" onClick={retry}>
          Try again
        </Button>
        <Button size="small" onClick={() => settle('theirs')}>
          Discard it
        </Button>
      </span>
    </Notice>
  );
}

interface DraftProps {
  forumId: string;
  view: DocumentView;
  schema: FormSchema;
}

/** Typing that is stored but not in use. Its fault may be on another tab, or far down this one. */
export function DraftNotice({ forumId, view, schema }: DraftProps): ReactNode {
  const { id, text, typed, problems } = view;
  const fault = problems.find(({ severity }) => severity === 'error');
  const discard = (): void => act(forumId, { type: 'discard-draft', id }, 'Discarded the draft.');
  // A draft can come right without being touched, as when the status it names is added.
  const use = (): void =>
    act(forumId, { type: 'write-code', id, text, basedOn: text }, 'The draft is now in use.');
  return (
    <Notice tone="warning">
      <strong>Kept as a draft, and not in use.</strong>{' '}
      {fault ? faultInWords(fault, schema, typed) : 'Its fault has gone.'}
      <span className="row notice-actions">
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
