import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

type Props<Value> = {
  legend: string;
  options: readonly Value[];
  value: Value | undefined;
  label: (option: Value) => ComponentChildren;
  onChange: (option: Value) => void;
  class?: string;
};

/** One of a few, as a row of radio buttons. */
export function Radios<Value extends string | number>(props: Props<Value>) {
  const name = useId();
  return (
    <fieldset class={`choice ${props.class ?? ""}`}>
      <legend>{props.legend}</legend>
      <div>
        {props.options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            {props.label(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle(props: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="toggle">
      {props.label}
      <input type="checkbox" checked={props.on} onChange={() => props.onChange(!props.on)} />
    </label>
  );
}
