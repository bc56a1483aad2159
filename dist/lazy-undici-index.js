const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import{a}from"./shared-undici-index.js";export default a();
