import type { ButtonHTMLAttributes } from "preact";

type Props = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class"> & {
  kind?: "primary" | "secondary" | "danger" | "quiet";
  class?: string;
};

export function Button({ kind = "secondary", class: extra = "", ...rest }: Props) {
  return <button type="button" class={`button ${kind} ${extra}`} {...rest} />;
}
