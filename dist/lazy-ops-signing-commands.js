const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import{a as c,b as d,c as e}from"./shared-ops-signing-commands.js";import{a,b,c as f,d as g,e as h}from"./shared-ops-signing-attest.js";import"./shared-github-attestations.js";import"./shared-github-api.js";import"./shared-signing-key-source.js";import"./shared-signing-statement.js";
import"./core.js";export{a as ATTESTATION_FILE,b as attest,c as describeSigning,e as formatAttestation,d as formatSignings,f as payload,g as sign,h as verify};
