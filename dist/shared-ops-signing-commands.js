const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import{X as m,lb as o}from"./core.js";function s({path:i,outcome:t,bundlePath:n,reason:r,help:e}){return t==="refused"?o(`Did not sign ${i}: ${r}. ${e}`):o(`Signed ${i} into ${n??"GitHub's attestation store"}.`)}function p({scopes:i}){let t=e=>i.filter(g=>g.outcome===e).length,
n=i.filter(({outcome:e})=>e!=="unchanged").map(e=>`${s(e)}
`),r=t("refused")>0?`, ${t("refused")} refused`:"";return`${n.join("")}${m(i.length,"resume file")}: ${t("signed")} signed, ${t("unchanged")} signed already${r}.
`}function f({outcome:i,bundlePath:t,subjects:n}){let r=m(n.length,"memory file");return`${o(i==="attested"?`Attested ${r} in ${t}`:`${r} are attested already in ${t}`)}
`}export{s as a,p as b,f as c};
