const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import{M as e,N as a,Ra as d}from"./core.js";var c="application/vnd.in-toto+json",u="https://in-toto.io/Statement/v1",f=[u,"https://in-toto.io/Statement/v0.1"],g="urn:uai-guard:resume:v1",T="urn:uai-guard:memory:v1",y=1024;function E(n,r,t){return Buffer.from(d({_type:u,subject:n,predicateType:r,
predicate:t}))}function A(n,r){let t=n===c?a(Buffer.from(r).toString()):void 0;if(!e(t)||!f.includes(t._type))return;let{subject:i,predicateType:s}=t;if(!Array.isArray(i)||typeof s!="string")return;let p=i.map(o=>e(o)&&e(o.digest)&&o.digest.
sha256);return{predicateType:s,digests:new Set(p)}}export{c as a,g as b,T as c,y as d,E as e,A as f};
