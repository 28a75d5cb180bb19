import * as Plot from '@observablehq/plot';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Chart, ChartPanel, ChartPoint } from '../../engine/library/chart.ts';

const COLOURS = ['muted', 'teal', 'green', 'blue', 'violet', 'accent', 'red', 'yellow'].map(
  (name) => `var(--${name})`,
);
const MOST_LABELS = 12;

interface Props {
  chart: Chart;
  panel: ChartPanel;
  onOpen: (id: string) => void;
}

export default function ScatterPlot({
  chart: { measure, groups },
  panel: { against, points },
  onOpen,
}: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const open = useEffectEvent(onOpen);
  useEffect(() => {
    const outliers = points.filter(({ outlier }) => outlier);
    const place = { x: 'x', y: 'y' };
    const tip = ({ name, x, y, others }: ChartPoint): string =>
      `${name}${others > 0 ? `, and ${others} more about here` : ''}\n${measure.title} ${y}, ${against.title} ${x}`;
    const plot = Plot.plot({
      ariaLabel: `${measure.title} against ${against.title}`,
      width: 400,
      height: 340,
      marginTop: 28,
      marginBottom: 38,
      inset: 14,
      grid: true,
      style: { fontSize: '12px', fontFamily: 'var(--font)' },
      x: { label: against.title, zero: true, ticks: 6 },
      y: { label: measure.title, zero: true, ticks: 5 },
      color: { type: 'categorical', domain: groups, range: COLOURS },
      symbol: { domain: groups, legend: groups.length > 1 },
      marks: [
        Plot.dot(points, {
          ...place,
          fill: 'group',
          symbol: 'group',
          r: 4.5,
          fillOpacity: 0.85,
          title: tip,
          tip: { fill: 'var(--raised)' },
        }),
        Plot.dot(outliers, { ...place, r: 10, stroke: 'currentColor' }),
        Plot.text(outliers.slice(0, MOST_LABELS), { ...place, text: 'name', dy: -18 }),
      ],
    });
    plot.addEventListener('click', () => {
      const point = plot.value as ChartPoint | null;
      if (point) open(point.id);
    });
    host.current?.append(plot);
    return () => plot.remove();
  }, [measure, groups, against, points]);
  return <div ref={host} className="scatter" />;
}
