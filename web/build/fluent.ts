/** Reads the Fluent files: src/locales has a folder for each language, and in it a file for each area. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { lineOffset, parse, type VariableReference, Visitor } from "@fluent/syntax";
import type { Layer } from "../src/locales/format.ts";
import { firstSpoken } from "../src/locales/matching.ts";

export const LOCALES = resolve(import.meta.dirname, "../src/locales");

export class Locales {
  readonly folder: string;
  /** The folders' names, English first. */
  readonly codes: string[];
  readonly areas: string[];

  constructor(folder = LOCALES) {
    this.folder = folder;
    const others = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== "en")
      .map((entry) => entry.name);
    this.codes = ["en", ...others.sort()];
    this.areas = this.areasOf("en");
  }

  areasOf(code: string): string[] {
    const files = readdirSync(join(this.folder, code)).filter((file) => file.endsWith(".ftl"));
    return files.map((file) => basename(file, ".ftl")).sort();
  }

  source(code: string, area: string): string {
    const file = join(this.folder, code, `${area}.ftl`);
    return existsSync(file) ? readFileSync(file, "utf8").replace(/^\ufeff/, "") : "";
  }

  /** Each key of a file, with the placeholders that it uses. Throws where the file is unsound. */
  placeholders(code: string, area: string): Map<string, string[]> {
    const source = this.source(code, area);
    const found = new Map<string, string[]>();
    for (const entry of parse(source, {}).body) {
      const fault = (what?: string) =>
        new Error(`${code}/${area}.ftl:${lineOffset(source, entry.span?.start ?? 0) + 1}: ${what}`);
      if (entry.type === "Junk") throw fault(entry.annotations[0]?.message);
      if (entry.type !== "Message") continue;
      if (found.has(entry.id.name)) throw fault(`${entry.id.name} is there twice`);
      if (!entry.value) throw fault(`${entry.id.name} has no text`);
      const variables = new Variables();
      variables.visit(entry);
      found.set(entry.id.name, [...variables.names].sort());
    }
    return found;
  }

  /** Throws at the first thing that no page could use. A missing string is not one. */
  check(): void {
    for (const code of this.codes) {
      for (const area of this.areasOf(code)) {
        const english = this.placeholders("en", area);
        for (const [key, names] of this.placeholders(code, area)) {
          const given = english.get(key);
          if (!given) throw new Error(`${code}/${area}.ftl: English has no ${key}`);
          const unknown = names.find((name) => !given.includes(name));
          if (unknown) throw new Error(`${code}/${area}.ftl: ${key} is given no $${unknown}`);
        }
      }
    }
  }

  /** An area's compiled strings: the language's own, then what it lacks, from `es` for `es-MX` and from English. */
  layers(code: string, area: string): Layer[] {
    const wider = this.codes.filter((other) => code.startsWith(`${other}-`));
    const taken = new Set<string>();
    return [...new Set([code, firstSpoken([code], wider), "en"])].flatMap((from) => {
      const { body } = new FluentResource(this.source(from, area));
      const lacking = body.filter(({ id }) => id.startsWith("-") || !taken.has(id));
      for (const { id } of lacking) taken.add(id);
      return lacking.length ? [{ code: from, body: lacking }] : [];
    });
  }

  /** The strings of an area that has no placeholders. */
  plain(code: string, area: string): Record<string, string> {
    return plainText(this.layers(code, area).flatMap(({ body }) => body));
  }

  about(code: string): { name: string; tag: string } {
    const own = plainText(new FluentResource(this.source(code, "language")).body);
    try {
      const tag = new Intl.Locale(own.tag ?? code).baseName;
      const name = new Intl.DisplayNames(code, { type: "language" }).of(code);
      return { name: own.name ?? name ?? code, tag };
    } catch (cause) {
      throw new Error(`${code}: a language's folder and tag must be like es or pt-BR`, { cause });
    }
  }
}

function plainText(body: Layer["body"]): Record<string, string> {
  const texts = body.filter(({ value }) => typeof value === "string");
  return Object.fromEntries(texts.map(({ id, value }) => [id, String(value)]));
}

class Variables extends Visitor {
  readonly names = new Set<string>();

  visitVariableReference(node: VariableReference): void {
    this.names.add(node.id.name);
  }
}
