import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { EmptyState } from './EmptyState.tsx';
import { messageOf } from './Toast.tsx';

interface Props {
  /** The subject of "… could not be shown". */
  name: string;
  /** A new value tries again, as when an undo takes the cause away. */
  resetKey?: unknown;
  children: ReactNode;
}

interface State {
  failure: string | null;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { failure: null };

  static getDerivedStateFromError(error: unknown): State {
    return { failure: messageOf(error) };
  }

  override componentDidUpdate(before: Props): void {
    if (this.state.failure !== null && before.resetKey !== this.props.resetKey)
      this.setState({ failure: null });
  }

  override render(): ReactNode {
    if (this.state.failure === null) return this.props.children;
    return (
      <EmptyState
        icon={CircleAlert}
        title={`${this.props.name} could not be shown`}
        actions={<Button onClick={() => this.setState({ failure: null })}>Try again</Button>}
      >
        {`${this.state.failure}\nWhat was saved is safe.`}
      </EmptyState>
    );
  }
}
