export { parse } from "npm:deno-std@1.4.0/csv/parse.js";
