type Props<Value extends string> = {
  label: string;
  showLabel?: boolean;
  options: Record<Value, string>;
  value: Value;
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
            onClick={() => option !== props.value && props.onChange(option)}
          >
            {props.options[option]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
