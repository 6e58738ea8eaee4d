// Prints the memory of a Python that has just started, gzipped and in base64. Restoring it takes a
// tenth of the time of starting Python.
import { encodeBase64 } from "@std/encoding/base64";
import { gzipSync } from "fflate";
import { writeAllSync } from "../lib/platform/files.ts";
import { bootPythonInDeno, loadPythonFiles } from "../lib/platform/pyodide.ts";

/**
 * What the wrappers and most solvers import. The standard library is source, so each import would
 * otherwise be compiled again in every run.
 */
const IMPORTED = `__future__, ast, atexit, bdb, bisect, collections, contextlib, copy, csv,
  dataclasses, difflib, dis, functools, heapq, inspect, itertools, json, linecache, math, pathlib,
  pickle, random, re, runpy, socket, string, tempfile, tokenize, traceback, typing, unicodedata`;

const pyodide = await bootPythonInDeno(await loadPythonFiles(), { _makeSnapshot: true });
pyodide.runPython(`import ${IMPORTED.replaceAll("\n", "")}`);
// The garbage collector then skips all that exists so far.
pyodide.runPython("import gc; gc.collect(); gc.freeze()");
const snapshot = gzipSync(pyodide.makeMemorySnapshot(), { mtime: 0 });
writeAllSync(Deno.stdout, new TextEncoder().encode(encodeBase64(snapshot)));
// Pyodide keeps the event loop busy.
Deno.exit(0);
