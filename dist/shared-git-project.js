const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import{a as M,b as we,c as Yt,d as I,e as Qt,f as Xt,g as Zt,h as Ue,i as Je,j as er,k as ke,l as tr,m as Ke,n as rr,o as N,p as G,q as J,r as or,s as xe,t as nr,y as sr}from"./shared-matm-event.js";import{$a as Ge,A as _,B as st,Ba as Ie,
C as Ne,Ca as wt,D as F,E as Pe,Ea as de,Eb as oe,Fa as kt,Fb as _t,Ga as xt,Gb as P,H as it,I as at,Ia as Ot,J as ce,Ja as le,K as w,Ka as Z,La as Rt,Ma as Et,N as ct,Nb as He,Ob as Ft,Q as H,Qb as E,R as mt,Rb as S,Ta as bt,Ua as ee,Vb as $,
W as pt,Wb as Nt,X as dt,Xb as Pt,Xc as Bt,Y as Q,Ya as St,Za as vt,Zb as It,_a as fe,_b as Gt,ab as $t,ba as B,bb as Le,bd as qt,c as z,ca as W,cb as Tt,cd as Ut,dc as Lt,ea as q,ec as ge,ed as Jt,fc as Dt,fd as Kt,gb as De,gc as Ht,ha as lt,
hb as jt,i as tt,ib as At,j as rt,ja as ft,jb as Mt,jd as ye,ka as U,kb as te,ld as zt,m as ot,md as Vt,n as C,na as me,o as Ce,oa as v,p as _e,pa as ut,pc as Be,qa as pe,qb as ue,r as V,rb as Wt,s as Y,sa as ht,t as D,u as Fe,ua as X,ub as re,
v as ae,vb as Ct,wa as gt,wc as qe,x as A,xa as yt,xb as he,y as O,z as nt}from"./core.js";var Pr=20,Ir=30;async function Gr({directory:e,now:t=new Date}={}){let r=await Vt({directory:e,now:t});if(r.error||r.scopes.length===0)return{report:r,causes:{}};let o=E(e),{store:n,config:i}=ye(S(o),o.folder,"below"),s=Jt(n,o.folder,i,ce(i)),
a=qe[qe.indexOf(r.phase)+1];return wt({report:r,causes:o.repository?Lr(o.repository,r,s):{},next:a&&{phase:a,obstacles:await Dr(a,r,s,t)}})}function Lr(e,{findings:t},{scopes:r}){let o=new Map(r.flatMap(({drift:i})=>i.map(s=>[s.path,s.listed]))),
n=t.filter(({rule:i})=>i==="resume/stale").slice(0,Pr);return Object.fromEntries(n.flatMap(({path:i,fingerprint:s})=>{let a=o.get(i);if(a===void 0)return[];let m=p=>new ee(Ft(e,p)).read(i).file?.hasDigest(a),l=pt(e,i,Ir).find(m);if(l===void 0)
return[[s,"Git has no recent copy of the version that the resume file was made from."]];let c=dt(e,l,i).map(({first:p,count:f})=>f===0?`a removal after line ${p}`:f===1?`line ${p}`:`lines ${p}-${p+f-1}`);return[[s,`The resume file was made \
from the version in ${l.slice(0,12)}. What differs now: ${v(c,12)||"the file that it links to"}.`]]}))}async function Dr(e,{counts:t},r,o){let n=[];if(te(r.tree).length===0&&n.push("No workflow runs the gate. Run `uai-guard init --action OW\
NER/REPO@REF`."),e!=="warn"&&t.error>0&&n.push(`The ${me(t.error,"error")} above.`),e!=="hardened")return n;r.policy.trust||n.push("The config has no `trust`, which names whose signatures count.");let i=await Kt(["policy/codeowners"],r,e,o);
return[...n,...i.map(({message:s,help:a})=>`${s.charAt(0).toUpperCase()}${s.slice(1)}. ${a}`)]}function ir(e){return H(e,["config","user.name"])?.trim()||void 0}function ar(e){let t=H(e,["symbolic-ref","--quiet","refs/remotes/origin/HEAD"]);return t?t.trim().replace("refs/remotes/origin/",""):["main","master"].find(o=>H(e,["rev-parse",
"--verify","--quiet",`refs/heads/${o}`]))??H(e,["symbolic-ref","--quiet","--short","HEAD"])?.trim()}function cr(e,t){return mt(H(e,["grep","-z","-l","-I","-F","--untracked","-e",t])??"")}function mr(e){return Object.keys(Z).flatMap(r=>{let{everyPackage:o,codeBearing:n,state:i}=Z[r],s=[...o,...n],a=s.filter(m=>e.has(m)).length;return e.has(i)?[{name:r,score:a-(s.length-a)}]:[]}).sort((r,o)=>o.score-r.score)[0]?.name??le}function Oe({repository:e},t){return G(t??(e&&ir(e))??"uai-guard")}var Hr={"world-context":"who uses this, and what does it depend on outside the repository?",totem:"what must always stay true?",taboo:"what is off limits here, and what takes a sign-off?",talisman:"what should an agent do when the rules dis\
agree, or none applies?","system-profile":"what runs where, and with which tools?","receiver-brief":"what does whoever takes over need to know first?","file-handoff":"where do files for agents arrive, and what becomes of them?","intake-outc\
ome-ledger":"which handed-over files were processed, with what outcome?","long-term-memory":"where is durable memory kept?","agent-instructions":"how do agents share the work here?",owners:"who decides what?","open-questions":"what is still\
 undecided?","risk-register":"what could go wrong, and what guards against it?"};function L(e){return`- ${lt}: ${e}`}function K(e,...t){return[`## ${e}`,"",...t,""]}function Re(e,t){return e.length>0?e.map(r=>`- ${r}`):[L(t)]}var pr=[...K("\
Objective",L("what is the work meant to achieve?")),...K("Next actions",L("what comes first?"))];function dr(e,t,r){let o=Br(e,t,r);return`${[...Qt("markdown",e),...o].join(`
`).trimEnd()}
`}function Br(e,{name:t,description:r,languages:o,layout:n,styleFiles:i,checks:s},a){switch(e){case"startup-packet":return K("Read order","1. .uai/startup-packet.uai");case"memory-maintenance":return["- Hot files say what is true now. Repla\
ce a stale fact, and leave the history to git.","- Write a change to its own file first. The resume file is generated, with `uai-guard refresh`.","- Keep secrets, customer data and logs out of every memory file."];case"identity":return[...Re(
t===void 0?[]:[`Name: ${t}`],"what is this project called?"),...Re(r===void 0?[]:[r],"what is it for?")];case"progress":case"short-term-memory":return[...a?[]:pr,...K("Current state",L("where does the work stand?")),...K("Blockers",L("what \
is in the way? If nothing is, say so."))];case"next-actions":return pr;case"coding-standards":return Re([...o.length>0?[`The code is written in ${v(o,5)}.`]:[],...i.length>0?[`Style is set by ${v(i.map(m=>`\`${m}\``),6)}.`]:[]],"which langu\
ages and conventions does the code follow?");case"architecture":return[...n.map(([m])=>`- \`${m}/\` is a top-level folder.`),L("what are the parts, and how do they fit together?")];case"test-plan":return K("Required checks",...Re(s.map(m=>`\
\`${m}\``),"which commands show that a change works?"));default:return[L(Hr[e]??"what belongs here?")]}}var lr=["## Memory","","This project's working memory is in `.uai/`. `uai-guard resume` prints where the work stands, and `uai-guard rec\
ord` writes progress back.","Without the tool, read `.uai/next-recursive-prompt.uai`. That file is generated: edit its sources, then run `uai-guard refresh`."];var ze=".github/workflows/uai-guard.yml";function fr(e,t){if(!/^[\w-]+\/[\w.-]+(?:\/[\w./-]+)?@[\w./-]+$/.test(e))throw new w("usage",`"${e}" does not name an action`,"Write it as OWNER/REPO@REF, best with a full commit id for REF.");return`\
name: uai-guard

# No \`paths:\` filter: a required check that is skipped stays pending for ever.
on:
  pull_request:
    types: [opened, reopened, synchronize, edited, labeled, unlabeled]
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:
  push:
    branches: [${/^[\w./-]+$/.test(t)?t:JSON.stringify(t)}]

permissions: {}

jobs:
  memory:
    name: uai-guard
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
      pull-requests: read # Reads the reviews and labels that approve a change to an anchor.
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: ${e}

  # A run that a review starts does not replace the pull request's own failed run, so that one is run again.
  again:
    name: Check again after a review
    if: >-
      github.event_name == 'pull_request_review' && github.event.review.state != 'commented' &&
      github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write # Starts the run again.
    steps:
      - env:
          GH_TOKEN: \${{ github.token }}
          GH_REPO: \${{ github.repository }}
          HEAD_SHA: \${{ github.event.pull_request.head.sha }}
        run: |
          gh run list --workflow "$GITHUB_WORKFLOW" --event pull_request --commit "$HEAD_SHA" --status completed \\
            --limit 1 --json databaseId --jq '.[].databaseId' | xargs --no-run-if-empty gh run rerun
`}function Ee(e,t,r,o){let n=e.tree.read(t);if(n.kind==="text")e.write(t,r,we(n.file,[Yt(n.file,o)]));else if(n.kind==="absent"&&e.tree.ignoredAmong([t]).size===0)e.write(t,r,`${o.join(`
`)}
`);else return!1;return!0}function be(e,{path:t,folder:r}){let o=O(t,Y);e.tree.text(o)?.text.includes("uai-guard resume")||Ee(e,o,r,lr.map(n=>n.replaceAll(`${D}/`,`${F(t,r)}/`)))}function ur(e,t,r,o){let n=fr(r,o);te(e.tree).length===0&&!e.
tree.hasFile(ze)&&e.write(ze,t,n)}function hr(e,t,r,o,n){let i=r.trim().split(/[\s,]+/).map(d=>d.includes("@")?d:`@${d}`);if(!i.every(jt))throw new w("usage",`"${r}" is not an owner`,"Give a user (@name), a team (@org/team) or an email addr\
ess.");let s=De.find(d=>e.tree.hasFile(d))??De[0],m=[...o.flatMap(({folder:d})=>_(d)===D?[]:[`${d}/`]),...n,...te(e.tree),s].map(d=>`/${d.replace(/[\s#]/g,"\\$&")}`),l=new Set(e.tree.text(s)?.lines.map(d=>d.trim().split(/(?<!\\)\s/,1)[0])),
c=[`${D}/`,"*.uai",Y,de,...m].filter(d=>!l.has(d));if(c.length===0)return[];let p=c.map(d=>`${d} ${i.join(" ")}`),f=qr(e.tree,s,p,i);return Ee(e,s,t,["# Agents' memory, and the gate that checks it.",...p]),f.length>0?[`The new lines take fi\
les from the owners at ${v(f)}. Move a line below them to keep its owners.`]:[]}function qr(e,t,r,o){let n=e.text(t);if(!n)return[];let i=e.filesUnder(A).filter(At(r.join(`
`)));return[...new Set(i.flatMap(Mt(n.text)))].filter(s=>!/^[/*]+$/.test(s.pattern)&&s.owners.some(a=>!o.includes(a))).sort((s,a)=>s.number-a.number).map(({number:s})=>`${t}:${s}`)}var Ur=new Map(Object.entries({TypeScript:"ts tsx mts cts",JavaScript:"js jsx mjs cjs",Python:"py",Go:"go",Rust:"rs",Java:"java",Kotlin:"kt","C#":"cs",C:"c","C++":"cpp cc cxx",Ruby:"rb",PHP:"php",Swift:"swift",Dart:"dart",Elixir:"ex",Scala:"\
scala",Shell:"sh",PowerShell:"ps1",Terraform:"tf"}).flatMap(([e,t])=>t.split(" ").map(r=>[r,e]))),Jr=/^(?:\.editorconfig|\.?(?:eslint|prettier|oxlint|biome|ruff|flake8|pylint|rustfmt|clippy|golangci|rubocop|clang-format)[\w.-]*)$/,Kr=[[/^Cargo\.toml$/,
void 0,"cargo test"],[/^go\.mod$/,void 0,"go test ./..."],[/^(?:pytest\.ini|conftest\.py)$/,void 0,"pytest"],[/^(?:pyproject\.toml|setup\.cfg|tox\.ini|requirements[\w-]*\.txt)$/,/\bpytest\b/,"pytest"],[/^pom\.xml$/,void 0,"mvn test"],[/^gradlew$/,
void 0,"./gradlew test"],[/\.slnx?$/,void 0,"dotnet test"],[/^mix\.exs$/,void 0,"mix test"],[/^\.rspec$/,void 0,"bundle exec rspec"],[/^Package\.swift$/,void 0,"swift test"],[/^(?:GNUm|[Mm])akefile$/,/^test:/m,"make test"]],zr={"pnpm-lock.y\
aml":"pnpm","yarn.lock":"yarn","bun.lock":"bun","bun.lockb":"bun"};function gr(e,t){let r=e.filesUnder(t).map(c=>F(t,c)),o=r.filter(c=>!c.includes("/")),n=c=>e.text(O(t,c))?.text??"",i=Vr(e,t),s=/^name ?= ?"([^"\n]+)"/m.exec(n("pyproject.to\
ml")+n("Cargo.toml"))??/^module (\S+)/m.exec(n("go.mod"))??/^# +([\w .-]+)$/m.exec(n("README.md").slice(0,2e3)),a=Kr.filter(([c,p])=>o.some(f=>c.test(f)&&(p?.test(n(f))??!0))),m=c=>[...c].map(([p,f])=>[p,f.length]).sort((p,f)=>f[1]-p[1]),l=r.
flatMap(c=>/^(\w[\w.-]*)\//.exec(c)?.[1]??[]);return{name:Ve(i.name)??Ve(s?.[1]),description:Ve(i.description),languages:m(Q(r.flatMap(c=>Ur.get(_(c).split(".").slice(1).pop()??"")??[]),String)).slice(0,5).map(([c])=>c),layout:m(Q(l,String)).
slice(0,12),styleFiles:o.filter(c=>Jr.test(c)),checks:[...new Set([...Yr(e,t,i.scripts),...a.map(([,,c])=>c)])]}}function Vr(e,t){let r=e.text(O(t,"package.json")),o=r&&q(r,"jsonc");return o&&!o.fault&&W(o.value)?o.value:{}}function Yr(e,t,r){
if(!W(r))return[];let o=Object.entries(zr).find(([i])=>e.hasFile(O(t,i))||e.hasFile(i))?.[1]??"npm",n=i=>typeof i=="string"&&!i.includes("no test specified");return["test","lint","typecheck","build"].flatMap(i=>n(r[i])?[`${o} ${i==="test"&&
o!=="bun"?"":"run "}${i}`]:[])}function Ve(e){let t=typeof e=="string"?e.replace(/\s+/g," ").trim().toWellFormed():"";return t===""||t.length>300||yt(t)||gt(t).length>0?void 0:t}var Qr,Xr=e=>process.getBuiltinModule("node:module").createRequire(import.meta.url)(e),ne=(...e)=>(Qr??=Xr("./on-demand-json-edit.cjs")).withJsonValue(...e);function Se(e,t,{actor:r,archivedAt:o,summary:n,disposition:i}){let{store:s,memory:a}=e.reading,{scope:m}=a,[l]=s.hazards.secretsIn(t);if(l)throw new w("refused",`${t.path}:${t.spanAt(l.start).line} holds a secret, and no archive may`,"Revo\
ke it and take it out, then run the command again.");let c=O(m.folder,ae),p=O(c,`${_(t.path).replace(/\.uai$/i,"").replace(/[^\w.-]+/g,"-")}-${t.digest.slice(0,12)}.txt`);e.write(p,t.bytes);let[f,d]=[t.path,p].map(h=>F(m.path,h)),u=`sha256:${t.
digest}`;return Zr(e,O(c,"manifest.json"),{source_path:f,final_path:d,checksum:u,actor:r,archived_at_utc:o,summary:n,disposition:i}),{path:p,pointer:`\`${d}\` (${u})`}}function Zr(e,t,r){let o=e.draft.tree.read(t);if(o.kind==="absent"||o.file?.
isBlank)return e.write(t,B({version:1,entries:[r]}));let n=o.kind==="text"?q(o.file,"jsonc"):void 0,i=n&&!n.fault?n.value:void 0;if(!o.file||!(Array.isArray(i)||W(i)&&Array.isArray(i.entries??[])))throw new w("refused",`${t} is not a JSON m\
anifest with a list of entries`,"Repair it, or move it away.");o.file.text.includes(JSON.stringify(r.final_path))||e.write(t,o.file.encode(ne(o.file.savedText,Array.isArray(i)?[-1]:["entries",-1],r)))}var yr="carried-over";function wr(e){let{store:t,config:r,memory:o}=e.reading,{scope:n}=o,{requirements:i,profiles:s}=new $t(t,n,ce(r)),a=i.filter(({path:u})=>u===void 0||t.tree.text(u)?.isBlank);if(a.length===0)return;let m=gr(t.tree,n.path),
l=[...o.sources,...a].some(({role:u})=>u==="next-actions");for(let{role:u,path:h=Le(n,u)}of a)u===Et?be(e.draft,n):e.draft.write(h,n.folder,u===Rt?B({packageProfile:s}):dr(u,m,l));e.reread();let c=a.some(({role:u})=>u==="startup-packet"),p=St(
e.reading.memory),f=[...i.flatMap(({role:u})=>p.filter(h=>h.role===u)),...p],d=u=>a.some(({role:h})=>Le(n,h)===u);for(let{path:u}of new Set(f))(c||d(u))&&e.addToReadOrder(u)}function kr(e){let t=he(e);if(t.kind!=="syntax"&&t.kind!=="schema")
return t.kind==="hand-written"?t.file:void 0;let{text:r}=t.file;return!(r.includes(Ct)||r.includes('"source_digests"'))&&/": *[[{\s]*"[^"\n]+"/.test(r)?t.file:void 0}function xr(e,t,r){if(t.flaw)throw new w("refused",`${t.path} ${t.flaw.reason}`,
"Save it as UTF-8, then run `uai-guard init` again.");let{folder:o}=e.reading.memory.scope,n=Se(e,t,{...r,summary:"The hand-written resume file, which a generated one replaced.",disposition:"replaced"}),i=a=>e.draft.tree.read(a).kind==="abs\
ent"||e.draft.tree.text(a)?.text.startsWith(t.text),s=[yr,`${yr}-${t.digest.slice(0,12)}`].map(a=>O(o,`${a}.uai`)).find(i);return e.draft.tree.read(s).kind==="absent"&&e.write(s,t.bytes),e.draft.tree.text(s)?.text.includes(n.pointer)||e.add(
"history",`This was the hand-written resume file. The original is ${n.pointer}.`,"last",s),e.addToReadOrder(s),e.draft.include([re(e.draft.tree,t.path,o,null)]),e.reread(),s}async function eo({directory:e,dryRun:t,now:r=new Date,...o}={}){let n=E(e);return $(n,t,()=>to(n,e!==void 0,o,r))}function to(e,t,{action:r,owner:o,actor:n},i){let s=S(e),a=ye(s,e.folder,"below"),{area:m,existing:l}=ro(a,e.folder,t),c=l.length>
0?l:[{path:m,folder:O(m,D)}],p=c[0].folder,f=l.find(k=>k.fault)?.fault;if(f)throw new w("refused",`${f.path} ${f.reason}`,"Keep the memory in a folder of its own inside the repository.");let d=new M(s),u=oo(d,p,a);l.length===0&&d.write(O(p,
`${Z[u.baseline??le].state}.uai`),p,"");let h=[],y={actor:Oe(e,n),archivedAt:ue(i.getTime())},b=k=>{let j=new N(new M(d.tree),k.path);wr(j);let We=kr(s.read(O(k.folder,Fe)));return We&&h.push(`The hand-written ${We.path} is archived, and it\
s text is now in ${xr(j,We,y)}. Move what still holds to the file made for it.`),j.reading.memory.scope.parent===void 0&&be(j.draft,k),j.draft.changes},T=Q(c,({path:k})=>Ot(a.store.scopes.at(k)).length);for(let k of T.values())d.tree.load([
m]),d.include(k.flatMap(b));h.length>0&&h.push(...no(e,s)),r!==void 0&&ur(d,p,r,(e.repository&&ar(e.repository))??"main"),o!==void 0&&h.push(...hr(d,p,o,c,[...a.store.settings.sources,...at(u)])),xe(s,d.changes);let g=Ht(d.tree,m,"init",i);
for(let{path:k,backup:j}of g.scopes)j!==void 0&&h.push(`A copy of the replaced ${k} is in ${j}, which git ignores.`);let x=new Set(g.scopes.map(({path:k})=>k)),R=({path:k})=>x.has(k);d.include(g.changes);let Me=k=>Ne(k.path,O(k.lock,ae))?0:
R(k)?2:1,Nr=d.changes.filter(k=>k.bytes!==null||!R(k)).sort((k,j)=>Me(k)-Me(j));return{notes:h,scopes:g.scopes,changes:Nr}}function ro({store:e,config:t},r,o){let n=it(t.exclude??[]);if(n(r))throw new w("refused",`the config excludes ${r}`,
"Take it out of `exclude` first.");let{area:i,scopes:s}=Lt(e.scopes,r,n);return o&&i!==r&&!Ne(r,s[0].folder)||o&&s.length===0?{area:r,existing:[]}:s.length>0?{area:i,existing:s}:{area:A,existing:e.scopes.under(A,n)}}function oo(e,t,{store:r,
config:o}){if(r.tree.hasFile(V))return o;let n=r.scopes.under(A),i=r.load(n,"sources"),s=i.map(({resumePath:m})=>he(r.tree.read(m))).some(m=>m.kind==="parsed"&&m.version!==void 0),a={phase:"warn",baseline:mr(new Set(i[0]?.sources.map(({role:m})=>m)))};
return!s&&Ee(e,V,t,[B(a).trimEnd()])?a:o}function no({repository:e},t){let r=Fe.replace(/\.uai$/,""),n=(e?cr(e,r):t.filesUnder(A).filter(i=>Ge(i)&&t.text(i)?.text.includes(r))).filter(i=>Ge(i)||t.text(i)?.text.startsWith("#!"));return n.length>
0?[`These scripts mention the resume file, which is JSON from now on: ${v(n,20)}.`]:[]}var Ye=" hook git pre-commit";function Or(e,t,r){let o=`${t}${Ye} || true`;if(e.kind==="absent"||e.file?.isBlank)return{bytes:Buffer.from(`${r?"":`#!/bin/sh
`}${o}
`)};let n=e.file?.text??"";if(n.includes(Ye))return{};if(n.includes("pre-commit.com"))return{advice:"The pre-commit framework owns the git hook. Add the `uai-guard` hook to .pre-commit-config.yaml."};let i=n.startsWith("#!")?/^#!.*\b(?:ba|da|z|k)?sh\b/.
test(n):!0;return e.kind!=="text"||!i||/lefthook/i.test(n)?{advice:`Another tool owns the git hook. Have it run \`${t}${Ye}\`.`}:{bytes:we(e.file,[{line:n.startsWith("#!")?2:1,remove:0,insert:[o]}])}}function Rr(e,t,r){let{settingsPath:o,required:n,events:i,entry:s}=P[e],a=d=>new w("refused",`${o}${d}`,"Repair it, then run the command again. Nothing was written.");if(t.kind==="folder"||t.kind==="unreadable")throw a(` ${t.kind==="folder"?
"is a folder":t.reason}`);let m=t.file&&!t.file.isBlank?t.file:bt.fromText(o,`{}
`),l=q(m,"jsonc");if(l.fault)throw a(`:${l.fault.line}: ${l.fault.reason}`);let c=l.value,p=W(c)?c.hooks??{}:void 0;if(!W(c)||!W(p)||c.hooks===null)throw a(" does not hold an object of hooks");let f=m.savedText;for(let[d,u]of Object.entries(
n))d in c||(f=ne(f,[d],u));for(let d of _t){let u=p[i[d]]??[];if(!Array.isArray(u))throw a(`: hooks.${i[d]} is not a list`);let h=` hook ${e} ${d}`;JSON.stringify(u).includes(h)||(f=ne(f,["hooks",i[d],-1],s(r+h)))}return f===m.savedText?void 0:
m.encode(f)}var Qe=[...oe,"git"],Er="node_modules/uai-guard/dist/cli.js";async function so({directory:e,dryRun:t,...r}={}){let o=E(e),n=r.targets?.length?r.targets:io(o),i=n.find(c=>!Qe.includes(c));if(i!==void 0)throw new w("usage",`there are no hooks\
 for "${i}"${ut(i,Qe)}`,`Use ${Qe.join(", ")}.`);let s=z(C(o.root,Er)),a=r.command??(s?`node "$(git rev-parse --show-toplevel)/${Er}"`:"uai-guard"),{changes:m}=await $(o,t,()=>{let c=new ee(He(o.root)),p=oe.filter(f=>n.includes(f));return c.
load(p.map(f=>P[f].settingsPath)),{changes:p.flatMap(f=>{let d=c.read(P[f].settingsPath),u=Rr(f,d,a);return u?[re(c,d.file?.realPath??P[f].settingsPath,A,u)]:[]})}});if(!n.includes("git"))return{notes:[],changes:m};let l=await ao(o,a,r.command??
(s?a:r.localCommand??a),t);return{notes:l.notes,changes:[...m,...l.changes]}}function io({root:e,repository:t}){let r=oe.filter(o=>P[o].signs.some(n=>z(C(e,n))));return[...r.length>0?r:oe,...t?["git"]:[]]}async function ao(e,t,r,o){let{root:n,
repository:i}=e;if(!i)throw new w("refused","this folder is not in a git repository","Run `git init` first, or leave git out.");let{hooks:s,common:a}=Nt(i),m=_e(s)==="_"&&_e(Ce(s))===".husky",l=m?Ce(s):s,c=u=>Pe(u,C(l,"pre-commit")),p=[a,n].
find(u=>!c(u).startsWith("../")&&!ot(c(u)));if(p===void 0)return{notes:[`Git's hooks are shared with other repositories. Have the pre-commit hook run \`${t} hook git pre-commit\`.`],changes:[]};let{notes:f,changes:d}=await $({...e,root:p},o,
()=>{let u=new ee(He(p)),h=u.read(c(p)),y=Or(h,p===a?r:t,m);return y.bytes?!m&&h.file?.isBlank===!1&&co(C(l,"pre-commit"))?{notes:[`${c(n)} is not executable, so git skips it. Enable or delete it, then run this again.`],changes:[]}:{notes:[],
changes:[{...re(u,h.file?.realPath??c(p),A,y.bytes),executable:!0}]}:{notes:y.advice===void 0?[]:[y.advice],changes:[]}});return{notes:f,changes:d.map(u=>({...u,path:Pe(n,C(p,u.path))}))}}function co(e){return process.platform!=="win32"&&(tt(
e).mode&73)===0}var mo={step:{memoryClass:"note",lead:"Next: "},objective:{memoryClass:"note",lead:"Objective: "},done:{memoryClass:"episodic",lead:"Done: "},blocker:{memoryClass:"episodic",lead:"Blocked: "},unblock:{memoryClass:"episodic",lead:"No longer \
blocked: "},check:{memoryClass:"evidence",lead:"Checked: "},decision:{memoryClass:"decision",lead:""}};function br(e,t,{kind:r,text:o,files:n,now:i}){let s=new Ut(e,t);try{let a=s.readSetup();if(!a)return[];let{memoryClass:m,lead:l}=mo[r],c=sr(
a,i,{memory_class:m,agent_id:Ie(process.env.MATM_AGENT??"")||null,summary:pe(l+Ie(o),nr).trim(),local_file_refs:[...n]});return[...s.ignoreLocal(),s.write(qt("local/events",c.op_id),c)]}catch(a){if(a instanceof w)return[];throw a}}function Ze(e,t,r){let o=/^(?:step[- ]|#)?(\d{1,4})$/i.exec(t)?.[1];if(o!==void 0){let c=e[Number(o)-1];if(c)return c;throw new w("refused",`there is no ${r} ${o}`,"`uai-guard resume` lists them.")}let n=c=>c.toLowerCase().replace(/[`*_"]|\.$/g,
""),i=n(t),s=c=>i!==""&&(/^[a-z\d]/.test(i)?c.split(i).slice(0,-1).some(p=>!/[a-z\d]$/.test(p)):c.includes(i)),a=e.find(({text:c})=>n(c)===i),m=a?[a]:e.filter(({text:c})=>s(n(c)));if(m.length<2)return m[0];let l=v(m.map(({path:c,line:p})=>`${c}\
:${p}`));throw new w("refused",`the text matches more than one ${r}: ${l}`,"Give more of it, or its number.")}function Sr(e,t){let r=Xe(t);return e.find(o=>r!==void 0&&o.text!==t&&po(o.text,r))}function Xe(e){return/^(.{1,200}?)(?::| [-\u2013\u2014])? (?:all |\d+ )?(?:pass(?:e[ds])?|fail(?:ed|s)?|skipped|ok|green|red)\b/.
exec(e.replaceAll("`","").toLowerCase())?.[1]}function po(e,t){let[,...r]=e.split(/[;,.] | and | but /);return Xe(e)===t&&r.every(o=>!/^\D/.test(Xe(o)??""))}function*$r(e,{block:t,item:r}){if(!r)return;let o=I(e,t);if(o)return yield tr(e,o);let n=X(e).dialect==="yaml-like",i=t.children.find(({label:s=""})=>/^(?:status|state|done|completed?)$/i.test(s));if(t.checked===!1&&(yield se(e,t.line,s=>s.
replace(/\[[ ~/-]{0,3}(?=\\?\])|[\u2610\u25a1\u2b1c]/,a=>a.startsWith("[")?"[x":"\u2611"))),i&&(yield se(e,i.line,s=>vr(s,i.value,i.value==="false"?"true":"done"))),t.marker==="|"){for(let{value:s}of t.children.filter(a=>!/^\d+$/.test(a.value)))yield se(
e,t.line,a=>vr(a,s,`${s} (done)`));return}if(ke(t)&&t.marker!==""&&!n&&(yield se(e,t.line,s=>{let a=s.indexOf(t.marker)+t.marker.length;return`${s.slice(0,a)} [x]${s.slice(a).replace(/^\S/," $&")}`})),ke(t)&&t.label!==void 0&&t.children.length>
0&&!i){let s=Je(e.lines[t.line-1]);yield[{line:U(t)+1,remove:0,insert:[`${s}  status: done`]}]}yield se(e,t.endLine,s=>{let a=Ue(s,t),m=s.slice(0,s.length-a.trimStart().length).trimEnd();return(/["']$/.test(m)&&!t.value.endsWith(m.slice(-1))?
m.replace(/.$/," (done)$&"):`${m} (done)`)+a})}function*Tr(e,t){let r=t.item?[]:t.block.children.filter(({marker:o})=>o!=="|");for(let o of r.filter(({label:n=""})=>/block|wait/i.test(n))){let n=I(e,o);yield n?Ke(e,n):ve(o,[])}yield*Te(e,t)}
function*Te(e,t){let{block:r,section:o}=t,n=I(e,r);if(n?.parent)return yield Ke(e,n);if(r.marker==="[")return;(o===r?r.kind==="label":o?.children.length===1&&o.children[0]===r)&&(yield*et(e,t,"None.")),yield ve(r,[])}function*et(e,{block:t,
section:r},o){let n=I(e,t);if(n?.parent)return yield rr(e,n,JSON.stringify(o));let i=e.lines[t.line-1],s=Ue(i,t),a=Xt(X(e).dialect,o)+s;if(t===r){let m=Zt(i);m&&(yield[{line:t.line,remove:t.endLine-t.line+1,insert:[`${m} ${a}`]}])}else ke(t)?
yield ve(t,[er({...t,checked:void 0},i,0)+a]):t.kind==="paragraph"&&(yield ve(t,[Je(i)+o+s]))}function se(e,t,r){return[{line:t,remove:1,insert:[r(e.lines[t-1])]}]}function ve(e,t){return[{line:e.line,remove:U(e)-e.line+1,insert:t}]}function vr(e,t,r){
let o=e.lastIndexOf(t);return o<0?e:e.slice(0,o)+r+e.slice(o+t.length)}var lo=300,ie={step:(e,t)=>({summary:`The step is in ${e.add("steps",t)}.`}),blocker:(e,t)=>({summary:`The blocker is in ${e.add("blockers",t)}.`}),decision:(e,t)=>({summary:`The decision is in ${e.add("decisions",t)}.`}),done(e,t){let r=Ze(
e.reading.facts.steps,t,"open step");if(!r)return{summary:`No open step matches, so none was ticked. The work is listed as completed in ${e.add("changes",t)}.`};let o=jr(e,r);return je(e,r,({facts:n})=>n.steps,$r),o!==void 0&&r.path!==e.statePath&&
e.add("changes",o),{summary:`Ticked the step at ${Ar(r,o)}`,text:o}},unblock(e,t){let r=Ze(e.reading.facts.blockers,t,"blocker");if(!r)throw new w("refused","no open blocker matches that text","`uai-guard resume` lists them. Give part of on\
e, or its number.");let o=jr(e,r);return je(e,r,({facts:n})=>n.blockers,Tr),{summary:`Cleared the blocker at ${Ar(r,o)}`,text:o}},check(e,t){let r=Sr(e.reading.facts.results,t),o=e.add("results",t);return r&&je(e,r,({facts:n})=>n.results,Te),
{summary:`The result is in ${o}.`}},objective(e,t){let{facts:r,memory:o}=e.reading,n=r.objective,i=o.sources.some(({path:a,role:m})=>a===n?.path&&xt.includes(m)),s=a=>a.facts.objective?.text===t;if(!n||!i||s(e.reading))return{summary:`The o\
bjective is in ${e.add("objective",t)}.`};if(!e.attempt(n.path,a=>et(a,n,t),s))throw Ae(n);return{summary:`The objective is in ${n.path}.`}}};function jr({reading:{store:e}},{path:t,line:r,lastLine:o,text:n}){return e.hazards.touchesLines(e.
tree.text(t),r,o)?void 0:n}function Ar({path:e,line:t},r){return r===void 0?`${e}:${t}.`:`${e}:${t}: ${pe(r,lo)}`}function je(e,{text:t},r,o){let n=i=>r(i).find(s=>s.text===t);for(let i=n(e.reading);i;i=n(e.reading)){let s=i;if(ht(s.block))
throw Ae(s);let a=new Set(r(e.reading).map(p=>p.text)),m=e.draft.tree.text(s.path).text.length,l=Mr(e.reading,s),c=p=>{let f=n(p),d=r(p).some(y=>!a.has(y.text)&&y.path===s.path&&y.line===s.line),u=p.store.tree.text(s.path).text.length<m,h=new Set(
Mr(p,s));return l.every(y=>h.has(y))&&(!d||u)&&(!f||f.path!==s.path||f.line!==s.line||u)};if(!e.attempt(s.path,p=>o(p,s),c,s))throw Ae(s)}}function Mr({store:e,memory:t},r){let o=t.sources.find(({path:s})=>s===r.path),n=({concept:s,text:a,isNone:m})=>s===
"state"&&!m&&a!=="",i=({text:s})=>!r.text.startsWith(s.replace(/\.$/,""))||/[.!?] \S/.test(s);return(o?e.entriesOf(o):[]).filter(s=>n(s)&&i(s)).map(({text:s})=>s)}function Ae({path:e,line:t}){return new w("refused",`the item at ${e}:${t} ca\
nnot be changed without changing something else`,"Edit it by hand, then run `uai-guard refresh`.")}function Wr(e,t){let r=e.reading.facts.steps.findIndex(o=>o.text===t);if(r>0){let o=e.reading.facts.steps[r];if(o.block.children.length>0)throw Ae(
o);je(e,o,({facts:n})=>n.steps,Te)}e.add("steps",t,"first")}var fo={blocker:"blocker-change",unblock:"blocker-change",check:"test-run"};async function uo({kind:e,text:t,directory:r,dryRun:o,now:n=new Date}){if(!Be.includes(e))throw new w("usage",`"${e}" is not a kind of record`,`Use one of ${Be.join(
", ")}.`);let i=G(t),s=E(r);return $(s,o,()=>{let a=S(s),m=new N(new M(a),s.folder),{summary:l,text:c=i}=ie[e](m,i),{scope:p}=m.reading.memory,f=m.draft.changes,{changes:d,...u}=J(a,p.path,f,fo[e]??"work-segment",n),h=f.map(({path:b})=>F(p.
path,b)),y=f.length>0?br(s.root,p.folder,{kind:e,text:c,files:h,now:n}):[];return{summary:l,resume:u,changes:[...d,...y]}})}var ho=6,go=new Set(["state","changes","results"]),yo=new Set([...go,"aside","decisions"]);function Cr({store:e,memory:t,facts:r},o,n,i){let s=g=>g.filter(({path:x})=>x===o.path),a=e.entriesOf(o),m=[r.truth,r.changes,r.results].flatMap(g=>g.
slice(0,ho)),l=wo(a,s([...r.steps,...r.blockers])),c=a.filter(g=>!yo.has(g.concept)&&Wt(g)&&!l.has(g)),p=new Set(Tt(t).flatMap(g=>g.source===o?[g.line]:[]));for(let{line:g,lastLine:x}of[...c,...s([...m,...r.doneSteps.slice(-1)])])for(let R=g;R<=
x;R++)p.add(R);let f=[...a.filter(({concept:g})=>g==="decisions"),...s(r.truth).toReversed()],d=new Map(f.map(({line:g},x)=>[g,x+1])),u=new Map(s(r.changes).toReversed().map(({line:g},x)=>[g,x+1])),h=g=>g.children.reduce((x,R)=>Math.max(x,h(
R)),u.get(g.line)??0),y=_r(X(n).blocks,p).sort((g,x)=>(d.get(g.line)??0)-(d.get(x.line)??0)||h(g)-h(x)||x.line-g.line),b=Buffer.byteLength(n.text),T=[];for(let g of y){if(b<=i)break;let x=I(n,g);if(x&&x===x.parent?.members.at(-1))continue;let R=Math.
max(U(g),x?n.spanAt(x.end).line:0);n.lines[g.line-2]?.trim()===""&&n.lines[R]?.trim()===""&&R+1<n.lines.length&&R++,b-=Buffer.byteLength(n.text.slice(n.offsetOfLine(g.line),n.offsetOfLine(R+1))),T.push({line:g.line,remove:R-g.line+1,insert:[]})}
return T}function wo(e,t){let r=new Set(t.map(({line:n})=>n)),o=["objective","steps","blockers"].flatMap(n=>{let i=e.filter(m=>m.concept===n&&m.journalKey!==void 0),a=i.filter(({isWeak:m,text:l})=>!m&&l!=="").reduce((m,{journalKey:l=""})=>l>
m?l:m,"");return i.filter(({journalKey:m="",line:l})=>m<a&&!r.has(l))});return new Set(o)}function _r(e,t,r=!0){let o=i=>t.has(i.line)||i.children.some(o),n=!r&&e.some(o);return e.flatMap((i,s)=>{if(i.kind!=="item"&&ft(i.label??""))return[];
let a=s===0&&(r||n&&i.marker!=="|");return(i.kind==="heading"||i.kind==="label"&&i.value==="")&&(a||o(i)||U(i)-i.line>100)?_r(i.children,t,!1):a||o(i)||i.marker==="["?[]:[i]})}var ko=[...kt,"constraints","coding-standards","agent-instructions","startup-packet"];async function xo({directory:e,dryRun:t,actor:r,now:o=new Date}={}){let n=E(e),i={actor:Oe(n,r),archivedAt:ue(o.getTime())};return $(n,t,()=>{let s=S(n),{
store:a,config:m,scopes:l}=ge(s,n.folder);if(l.length===0)throw zt();let c=[],p=new M(s);for(let h of a.load(l,"sources"))for(let y of vt(h)){let b=new N(new M(p.tree),h.scope.path),T=Oo(s,b,y.path,i);T.archive!==void 0&&p.include(b.draft.changes),
c.push(T)}let f=new Set(c.flatMap(({path:h,archive:y})=>y===void 0?[]:[h])),d=l.filter(h=>a.memoryOf(h).sources.some(({path:y})=>f.has(y)));for(let h of d)or({store:a,config:m,memory:a.memoryOf(h)});let u=p.tree;return{files:c,changes:[...p.
changes,...d.flatMap(({path:h})=>J(u,h,[],"context-compaction",o).changes)]}})}function Oo(e,t,r,o){let n=()=>t.reading.memory.sources.find(c=>c.path===r),i=t.reading,s=n(),a={path:r,bytesBefore:fe(s.file),bytesAfter:fe(s.file)};if(ko.includes(
s.role))return{...a,problem:"it holds standing rules, which only a person may shorten"};let m=Cr(i,s,s.file,32768/2),l="what is left is current: steps, blockers, checks or rules";if(m.length===0)return{...a,problem:l};try{let c=`The whole f\
ile, before ${me(m.length,"older item")} left it.`,p=Se(t,s.file,{...o,summary:c,disposition:"slimmed"});if(xe(e,t.draft.changes),!t.attempt(r,()=>[m],d=>Ro(i,d)))return{...a,problem:"taking entries out would change what the rest says"};t.add(
"history",`Older entries are in ${p.pointer}.`,"last",r);let f=fe(n().file);return{...a,bytesAfter:f,archive:p.path,problem:f>32768?l:void 0}}catch(c){if(c instanceof w&&c.code==="refused")return{...a,problem:`${c.message}. ${c.help}`.replace(
/\.$/,"")};throw c}}function Ro({facts:e},{facts:t}){let r=o=>{let n=new Set(e[o].map(({text:i})=>i));return t[o].every(({text:i})=>n.has(i))};return t.objective?.text===e.objective?.text&&r("truth")&&r("steps")&&r("blockers")}async function Eo({directory:e,dryRun:t,now:r=new Date,...o}={}){let[n,i]=[o.reason,o.next].map(l=>l===void 0?l:G(l)),[s,a]=[o.blockers,o.checks].map((l=[])=>l.map(G)),m=E(e);return $(m,t,()=>{let l=S(m),c=new N(new M(l),m.folder);n!==void 0&&
c.add("changes",`Suspended the work (${n.replace(/\.$/,"")}).`),i!==void 0&&Wr(c,i);for(let g of s)ie.blocker(c,g);for(let g of a)ie.check(c,g);let{store:p,memory:f,facts:d}=c.reading,{changes:u,...h}=J(l,f.scope.path,c.draft.changes,"spin-\
down",r),[y]=d.steps,b=d.blockers.length>0;return{suspension:Bt(p,d,m.folder,{scope:It(p,f,m.folder),notes:[]},{obstacles:[],escalationReason:n?.slice(0,600).toWellFormed()??(b?"The blockers below need someone to clear them.":"None: the wor\
k was only paused."),nextSafeStep:y?new Pt(p,m.folder,d).quote(y,600):Gt(d),retryPolicy:b?"Go on once the blockers are cleared with `uai-guard record unblock`.":"Go on at any time with `uai-guard resume`."}),resume:h,changes:u}})}async function bo({directory:e,debounceMs:t=500,onRefresh:r,onError:o}={}){let n=E(e),i=[],s,a=Promise.resolve(),m=f=>o?.(ct(f)),l=()=>{clearTimeout(s),s=setTimeout(()=>{a=a.then(p).catch(m)},t)},c=()=>i.splice(0).forEach(f=>f.close());async function p(){
let{folders:f,names:d}=So(n),u=y=>y===null||d.has(y)||y.endsWith(".uai"),h=f.map(y=>rt(y,(b,T)=>u(T)&&l()).on("error",m));c(),i=h,r?.(await Dt({directory:e,trigger:"file-change"}))}return await p().catch(f=>{throw c(),f}),{async close(){clearTimeout(
s),await a,clearTimeout(s),c()}}}function So(e){let{store:t,scopes:r}=ge(S(e),e.folder),o=t.load(r,"sources").flatMap(({sources:i,resumePath:s})=>[s,...i.map(({path:a,file:m})=>m?.realPath??a)]);return{folders:[...new Set(o.flatMap(i=>st(nt(
i))))].map(i=>C(e.root,i)).filter(i=>z(i)),names:new Set([V,Y,de,...o.map(_)])}}export{Gr as a,eo as b,so as c,uo as d,xo as e,Eo as f,bo as g};
