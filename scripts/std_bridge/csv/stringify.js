export { stringify } from "npm:deno-std@1.4.0/csv/stringify.js";
