import { build } from 'vite';
import { svelte } from '@sveltejs/vite-plugin-svelte';
const r=await build({configFile:false,root:'src-renderer',logLevel:'error',plugins:[svelte({configFile:false})],build:{write:false,rolldownOptions:{input:'src-renderer/phone.html'}}});
for(const c of r.output) if(c.type==='chunk'&&!/Watcher/.test(c.fileName)){const m={};for(const [id,v] of Object.entries(c.modules)){const k=id.replace(/.*trees\/room\//,'').split('/').slice(0,id.includes('skedaddle')?4:id.includes('zod')?4:2).join('/');m[k]=(m[k]||0)+v.renderedLength};console.log(c.fileName,c.code.length,Object.entries(m).sort((a,b)=>b[1]-a[1]).slice(0,22).join(' '))}
