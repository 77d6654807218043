/** A leather dice cup, mouth down. */
export function Cup({ state = "" }: { state?: "" | "rattling" | "lifted" }) {
  return (
    <svg class={`cup ${state}`} viewBox="0 0 120 130" aria-hidden="true">
      <ellipse cx="62" cy="113" rx="56" ry="16" fill="#0005" />
      <path d="M26 16L10 106c0 22 100 22 100 0L94 16z" fill="#7c2637" />
      <path d="M78 20l8 100c14-3 24-7 24-14L94 16z" fill="#5a1a29" />
      <path d="M33 22l-9 92 12 4 6-94z" fill="#a03d4c" opacity=".7" />
      <path d="M11.8 96c6 19 90.4 19 96.4 0l2.3 11c0 22-101 22-101 0z" fill="var(--brass)" />
      <path d="M85.2 108.3c12-2.3 21-6.3 23-12.3l2.3 11c0 7-10.5 11.5-24.3 14.2z" fill="#b88a38" />
      <g fill="none" stroke="var(--brass)" stroke-linecap="round">
        <path d="M25 32c12 11 58 11 70 0M15.5 87c12 16 77 16 89 0" stroke-dasharray="3 4" />
        <path d="M60 53l14 16-14 16-14-16z" stroke-width="2.2" stroke-linejoin="round" />
      </g>
      <circle cx="60" cy="69" r="4" fill="var(--brass)" />
      <ellipse
        cx="60"
        cy="16"
        rx="34"
        ry="11"
        fill="#4a1522"
        stroke="var(--brass)"
        stroke-width="2.5"
      />
    </svg>
  );
}
