type Props<Value extends string> = {
  label: string;
  showLabel?: boolean;
  options: Record<Value, string>;
  value: Value;
  /** Options that cannot be chosen just now. */
  closed?: Value[];
  onChange: (value: Value) => void;
};

/** A row of buttons, one of which is down. */
export function Switch<Value extends string>(props: Props<Value>) {
  return (
    <fieldset class="switch">
      <legend class={props.showLabel ? "note" : "visually-hidden"}>{props.label}</legend>
      <div>
        {(Object.keys(props.options) as Value[]).map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === props.value}
            aria-disabled={props.closed?.includes(option)}
            onClick={() =>
              option !== props.value && !props.closed?.includes(option) && props.onChange(option)
            }
          >
            {props.options[option]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
