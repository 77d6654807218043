import { computed, signal } from "@preact/signals";
import { settings } from "../settings";
import { shakeDetector } from "./detector";

const api = window.DeviceMotionEvent as { requestPermission?: () => Promise<string> } | undefined;

function atFirst() {
  if (!isSecureContext) return "insecure";
  return api?.requestPermission && navigator.maxTouchPoints > 0 ? "unasked" : "silent";
}

/** Laptops have the interface but no sensor, so only a real reading makes it "live". */
export const sensor = signal<"insecure" | "unasked" | "denied" | "silent" | "live">(atFirst());

export const canShake = computed(() => sensor.value === "live" && settings.value.motion);

function readingOf(event: DeviceMotionEvent): [number, number, number] | null {
  const { x, y, z } = event.accelerationIncludingGravity ?? {};
  return x == null || y == null || z == null ? null : [x, y, z];
}

function awaitFirstReading(event: DeviceMotionEvent): void {
  if (!readingOf(event)) return;
  sensor.value = "live";
  removeEventListener("devicemotion", awaitFirstReading);
}

if (isSecureContext) addEventListener("devicemotion", awaitFirstReading);

/** iOS grants motion only when asked during a tap, so call this from one. */
export async function askForMotion(): Promise<void> {
  if (sensor.value !== "unasked" || !settings.value.motion) return;
  const answer = await api?.requestPermission?.().catch(() => "prompt");
  if (answer === "denied") sensor.value = "denied";
  else if (answer === "granted" && sensor.value === "unasked") sensor.value = "silent";
}

/** Calls back at each stroke of a shake, until the returned function is called. */
export function onShaking(stroke: () => void): () => void {
  const isStroke = shakeDetector();
  const listen = (event: DeviceMotionEvent) => {
    const reading = readingOf(event);
    if (!reading || !canShake.value || document.querySelector("dialog[open]")) return;
    if (isStroke(event.timeStamp, reading)) stroke();
  };
  addEventListener("devicemotion", listen);
  return () => removeEventListener("devicemotion", listen);
}

/**
 * After typing, iOS answers a shake with its Undo dialog. WebKit forgets what could be undone
 * whenever any frame's page closes, and an empty frame, unlike a reload, needs no network.
 */
export function forgetTyping(): void {
  document.body.appendChild(document.createElement("iframe")).remove();
}
