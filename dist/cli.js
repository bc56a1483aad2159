#!/usr/bin/env node
const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import{fc as e,ia as m,oc as p,qc as n,rc as s,w as i}from"./core.js";e();m(process.env);var u=new Map([["check",n],["resume",s]]);try{let[o="",r,...c]=process.argv.slice(2),t=c.length===0&&!r?.startsWith("-")?u.get(o):void 0;await(t?t(r):(await import("./lazy-cli-program.js")).runProgram())}catch(o){let r=i(
o);p(r),process.exitCode=r.code==="refused"?1:2}
