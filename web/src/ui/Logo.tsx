import { Die } from "./Die";

/** The CSS variable `--logo` sets its size. */
export function Logo() {
  return (
    <span class="logo" translate={false}>
      <span class="logo-dice">
        <Die face={5} decorative />
        <Die face={1} decorative />
      </span>
      Bluffhouse
    </span>
  );
}
