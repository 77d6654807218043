type Props = { label: string; on: boolean; closed?: boolean; onChange: (on: boolean) => void };

export function Toggle({ label, on, closed, onChange }: Props) {
  return (
    <button
      type="button"
      class="setting toggle"
      role="switch"
      aria-checked={on}
      aria-disabled={closed}
      onClick={() => closed || onChange(!on)}
    >
      {label}
    </button>
  );
}
