const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import{a,b,c,d,e,f,g}from"./shared-git-project.js";import"./shared-matm-event.js";import"./core.js";export{a as doctor,b as init,c as installHooks,d as record,e as slim,f as suspend,g as watch};
