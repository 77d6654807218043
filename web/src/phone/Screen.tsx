import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fitted } from "./textWidth";

type Props = {
  name: string;
  status?: string[];
  title: string;
  head?: ComponentChildren;
  /** Sized to fit the room that is left. */
  stage?: ComponentChildren;
  /** In place of a stage, for what needs the room it needs. */
  body?: ComponentChildren;
  /** The controls, which go under the thumb. */
  children: ComponentChildren;
};

/** One decision at a time. A new screen takes the focus to its title, never to a button. */
export function Screen({ name, status, title, head, stage, body, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <main class="screen" data-screen={name}>
      <div class="head">
        {status && (
          <p class="status">
            {status.map((text) => (
              <span key={text}>{text} </span>
            ))}
          </p>
        )}
        <h1 ref={heading} tabIndex={-1} class="fitted" {...fitted(title)} />
        {head}
      </div>
      <div class={stage ? "stage" : "body"}>{stage ?? body}</div>
      <div class="controls">{children}</div>
    </main>
  );
}
