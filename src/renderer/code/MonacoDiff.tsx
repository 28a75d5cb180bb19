import { useEffect, useRef, type ReactNode } from 'react';
import { createModel, editor, OPTIONS } from './monaco.ts';

/** Monaco blanks each side's label whenever the layout of the diff changes. */
function keepLabel(side: editor.ICodeEditor, ariaLabel: string): void {
  const restore = (): void => {
    if (side.getOption(editor.EditorOption.ariaLabel) !== ariaLabel) side.updateOptions({ ariaLabel });
  };
  side.onDidChangeConfiguration(restore);
  restore();
}

export default function MonacoDiff({ before, after }: { before: string; after: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!host.current) return;
    const models = { original: createModel(before, null), modified: createModel(after, null) };
    const view = editor.createDiffEditor(host.current, {
      ...OPTIONS,
      readOnly: true,
      renderOverviewRuler: false,
      renderGutterMenu: false,
      renderMarginRevertIcon: false,
      renderSideBySide: false,
      lineDecorationsWidth: 16,
      hideUnchangedRegions: { enabled: true, minimumLineCount: 12 },
    });
    keepLabel(view.getOriginalEditor(), 'Before');
    keepLabel(view.getModifiedEditor(), 'After');
    const compared = view.createViewModel(models);
    view.setModel(compared);
    return () => {
      view.setModel(null);
      compared.dispose();
      view.dispose();
      models.original.dispose();
      models.modified.dispose();
    };
  }, [before, after]);
  return <div ref={host} className="code-host" />;
}
