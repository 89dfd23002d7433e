// Makes what the package has beside its sources: the WebAssembly module, the types and the notices.
// It needs cargo with the target wasm32-unknown-unknown, and Python 3.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import binaryen from "binaryen";
import openapiTS, { astToString } from "openapi-typescript";
import { parse } from "yaml";

const TARGET = "wasm32-unknown-unknown";
const folder = fileURLToPath(new URL("..", import.meta.url));
const root = resolve(folder, "..");

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
function run(program, args, env) {
  // What `npm pack` prints must be only the name of its file.
  execFileSync(program, args, { cwd: folder, env: { ...process.env, ...env }, stdio: ["ignore", 2, 2] });
}

function buildModule() {
  const built = resolve(folder, process.env.CARGO_TARGET_DIR ?? "target");
  const flags = [
    "-Ctarget-feature=+simd128",
    // These are below LLVM's 50 and 325 by as much as it takes to keep the packed file under 1.6 MB.
    "-Cllvm-args=-inline-threshold=30 -inlinehint-threshold=220",
    // These names have the types that a function was compiled for, so that like copies are sorted together.
    "-Csymbol-mangling-version=v0",
    // The worker makes the memory, so that it can set its limit. It starts with this much.
    "-Clink-arg=--import-memory",
    `-Clink-arg=--initial-memory=${4 << 20}`,
    // As deep as a thread of the service has.
    `-Clink-arg=-zstack-size=${2 << 20}`,
    // The messages of panics name source files, and should not name the folders of whoever builds.
    `--remap-path-prefix=${root}=loshu`,
    `--remap-path-prefix=${join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src")}=crates`,
  ];
  run("cargo", ["build", "--release", "--locked", "--target", TARGET, "--target-dir", built], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  const linked = readFileSync(join(built, TARGET, "release", "loshu_wasm.wasm"));
  writeFileSync(join(folder, "dist", "loshu.wasm"), shrink(linked));
}

/**
 * Gzip finds repeats only within 32 KB. In the order of their names, the copies of a generic function lie side by
 * side, which saves a twentieth of the packed file. The names themselves are then left out.
 * @param {Uint8Array} linked
 */
function shrink(linked) {
  const module = binaryen.readBinary(linked);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(1);
  // The lowest addresses are the far end of the stack, and the worker's memory starts as zeros.
  binaryen.setLowMemoryUnused(true);
  binaryen.setZeroFilledMemory(true);
  // A function that has been merged into its one caller is no longer like its siblings.
  binaryen.setOneCallerInlineMaxSize(0);
  module.optimize();
  module.runPasses(["merge-similar-functions", "reorder-functions-by-name", "strip-debug", "strip-producers"]);
  return module.emitBinary();
}

/** The spec's types, for the routes that the package has. */
async function writeSchema() {
  const withoutExamples = (/** @type {unknown} */ key, /** @type {unknown} */ value) =>
    key === "example" ? undefined : value;
  const spec = parse(readFileSync(join(root, "openapi.yaml"), "utf8"), withoutExamples);
  const isInPackage = (/** @type {[string, any]} */ [path, { post }]) => post && !path.endsWith("/print");
  spec.paths = Object.fromEntries(Object.entries(spec.paths).filter(isInPackage));
  writeFileSync(join(folder, "dist", "schema.d.ts"), astToString(await openapiTS(spec)));
}

mkdirSync(join(folder, "dist"), { recursive: true });
buildModule();
await writeSchema();
copyFileSync(join(root, "LICENSE"), join(folder, "LICENSE"));
run("python3", [join(root, "tools", "notices", "collect.py"), "--package"]);
