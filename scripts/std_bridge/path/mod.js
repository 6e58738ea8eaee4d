export {
  basename,
  DELIMITER,
  dirname,
  fromFileUrl,
  globToRegExp,
  join,
  relative,
  resolve,
  SEPARATOR,
  toFileUrl,
} from "npm:deno-std@1.4.0/path/mod.js";
