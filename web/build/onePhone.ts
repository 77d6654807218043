import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin, Rolldown } from "vite";

const WEB = resolve(import.meta.dirname, "..");
const BUILT = ["shake.html", "wheel.html", "doorman.js"];
const PUBLIC = ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"];

/**
 * Finds every file that the one-phone pages need. The list goes into the service worker, and into
 * one-phone.json for `bluffhouse export`.
 */
export function onePhone(): Plugin {
  return {
    name: "one-phone",
    apply: "build",
    enforce: "post",
    buildStart() {
      this.emitFile({ type: "chunk", id: resolve(WEB, "worker/sw.ts"), fileName: "sw.js" });
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const worker = bundle["sw.js"] as Rolldown.OutputChunk;
        const built = BUILT.map((file) => String((bundle[file] as Rolldown.OutputAsset).source));
        const assets = withImports(built.join().match(/assets\/[^"]+/g) ?? [], bundle);
        const files = [...BUILT, ...PUBLIC, ...assets];

        const hash = createHash("sha256").update([worker.code, ...built, ...files].join());
        for (const file of PUBLIC) hash.update(readFileSync(resolve(WEB, "public", file)));
        const build = JSON.stringify({ version: hash.digest("hex").slice(0, 16), files });
        worker.code = `const BUILD = ${build};\n${worker.code}`;
        this.emitFile({ type: "asset", fileName: "one-phone.json", source: build });
      },
    },
  };
}

function withImports(roots: string[], bundle: Rolldown.OutputBundle): string[] {
  const found = new Set(roots);
  for (const file of found) {
    const chunk = bundle[file];
    if (chunk?.type !== "chunk") continue;
    const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
    for (const other of [
      ...chunk.imports,
      ...chunk.dynamicImports,
      ...importedCss,
      ...importedAssets,
    ]) {
      if (other in bundle) found.add(other);
    }
  }
  return [...found].sort();
}
