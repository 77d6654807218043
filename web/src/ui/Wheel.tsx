import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersReducedMotion } from "./motion";
import { angleAt, sliceAt } from "./spin";

/** `content` is SVG drawn upright round (0, 0), which lies 58 units up a slice of radius 90. */
export type Slice = { fill: string; content?: ComponentChildren };

export type Spin = {
  /** The index of the slice to land on. */
  to: number;
  ms: number;
  /** How much of `ms` had passed when this spin was first shown. */
  elapsed?: number;
  /** Tells two spins to the same slice apart. */
  id?: string | number;
};

type Props = {
  slices: readonly Slice[];
  label: string;
  spin?: Spin | null;
  onTick?: () => void;
  onStop?: () => void;
};

const RADIUS = 90;

/** The CSS variable `--wheel` sets its size. With reduced motion it waits, then shows the result. */
export function Wheel({ slices, label, spin, onTick, onStop }: Props) {
  const disc = useRef<SVGGElement>(null);
  const pointer = useRef<SVGPathElement>(null);
  const angle = useRef(0);
  const listeners = useRef({ onTick, onStop });
  listeners.current = { onTick, onStop };
  const count = slices.length;

  useLayoutEffect(() => {
    if (!spin) return;
    const { to, ms, elapsed = 0 } = spin;
    const from = angle.current;
    const began = performance.now() - elapsed;
    const turnTo = (progress: number) => {
      angle.current = angleAt(progress, from, to, count, ms);
      disc.current?.setAttribute("transform", `rotate(${angle.current})`);
    };
    let frame = 0;
    const draw = () => {
      const before = sliceAt(angle.current, count);
      turnTo(Math.min(1, (performance.now() - began) / ms));
      if (sliceAt(angle.current, count) !== before) {
        pointer.current?.animate({ transform: ["rotate(-20deg)", "none"] }, 130);
        listeners.current.onTick?.();
      }
      frame = requestAnimationFrame(draw);
    };
    if (elapsed >= ms) turnTo(1);
    else if (!prefersReducedMotion()) frame = requestAnimationFrame(draw);
    // A timer ends the spin, because a page in the background gets no frames.
    const timer = setTimeout(() => {
      cancelAnimationFrame(frame);
      turnTo(1);
      listeners.current.onStop?.();
    }, ms - elapsed);
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [spin?.to, spin?.id, count]);

  const x = RADIUS * Math.sin(Math.PI / count);
  const y = -RADIUS * Math.cos(Math.PI / count);
  const wedge = `M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}Z`;
  return (
    <svg class="wheel" viewBox="-104 -108 208 208" role="img" aria-label={label}>
      <circle r="98" fill="var(--brass)" />
      <g ref={disc} class="wheel-disc">
        {slices.map(({ fill, content }, index) => (
          <g key={index} transform={`rotate(${((index + 0.5) * 360) / count})`}>
            <path d={wedge} fill={fill} stroke="var(--ink)" stroke-width="2" />
            <g transform="translate(0 -58)">{content}</g>
          </g>
        ))}
      </g>
      <circle r="13" fill="var(--brass)" stroke="var(--ink)" stroke-width="2.5" />
      <g transform="translate(0 -103)">
        <path
          ref={pointer}
          d="M-9 -3H9L0 22Z"
          fill="var(--cream)"
          stroke="var(--ink)"
          stroke-width="2"
          stroke-linejoin="round"
        />
      </g>
    </svg>
  );
}
