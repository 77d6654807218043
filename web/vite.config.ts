import { globSync } from "node:fs";
import { defineConfig } from "vite";
import { onePhone } from "./build/onePhone.ts";

export default defineConfig({
  base: "./",
  plugins: [onePhone()],
  build: {
    outDir: "../src/bluffhouse/pages",
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: "licenses.txt" },
    target: ["es2022", "safari15.4"],
    rolldownOptions: { input: globSync("*.html", { cwd: import.meta.dirname }) },
  },
});
