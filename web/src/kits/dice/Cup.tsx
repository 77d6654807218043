import "./cup.css";

/** A dice cup, mouth down. `--cup` sets its width. */
export function Cup() {
  return (
    <svg class="cup" viewBox="0 0 60 60" aria-hidden="true">
      <path d="M15 6q15-5 30 0l9 46q-24 9-48 0z" fill="#8a4a26" />
      <path d="M36 4q5 .5 9 2l9 46q-6 2-13 3z" fill="#6b361b" />
      <path d="M19 11l-5 28" stroke="#b9764a" stroke-width="3" stroke-linecap="round" />
      <path d="M7.3 45q22.7 8 45.4 0l1.8 8q-24.5 9-49 0z" fill="var(--brass)" />
      <ellipse cx="30" cy="6.5" rx="15" ry="3.5" fill="#a9633a" />
    </svg>
  );
}
