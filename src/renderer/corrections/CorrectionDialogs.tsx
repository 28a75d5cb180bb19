import { useEffect, type ReactNode } from 'react';
import { RecordDialog } from './RecordDialog.tsx';
import { ReviewDialog } from './ReviewDialog.tsx';
import { showCorrectionDialog, useCorrectionDialog } from './steps.ts';
import './corrections.css';

export function CorrectionDialogs(): ReactNode {
  const dialog = useCorrectionDialog();
  useEffect(() => () => showCorrectionDialog(null), []);
  return dialog && (dialog === 'review' ? <ReviewDialog /> : <RecordDialog />);
}
