import { useEffect, useRef, type ReactNode } from 'react';
import { createModel, editor, OPTIONS } from './monaco.ts';

export default function MonacoDiff({ before, after }: { before: string; after: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!host.current) return;
    const models = { original: createModel(before, null), modified: createModel(after, null) };
    const view = editor.createDiffEditor(host.current, {
      ...OPTIONS,
      readOnly: true,
      originalAriaLabel: 'Before',
      modifiedAriaLabel: 'After',
      renderOverviewRuler: false,
      renderGutterMenu: false,
      renderMarginRevertIcon: false,
      renderSideBySideInlineBreakpoint: 640,
      hideUnchangedRegions: { enabled: true, minimumLineCount: 12 },
    });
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
