#!/usr/bin/env node
const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import{Aa as e,Dc as m,Ec as p,N as i,Nc as n,Pc as s,Qc as c}from"./core.js";m();e(process.env);var u=new Map([["check",s],["resume",c]]);try{let[o="",r,...d]=process.argv.slice(2),t=d.length===0&&!r?.startsWith("-")?u.get(o):void 0;await(t?t(r):(await import("./lazy-cli-program.js")).runProgram())}catch(o){let r=i(
o);n(r),process.exitCode=r.code==="refused"?1:2}p();
