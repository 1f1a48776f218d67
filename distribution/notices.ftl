<#-- The texts come from the jar of the plug-in that runs this. A licence that has none here fails the build. -->
<#assign TEXTS = {
  "Apache-2.0": {"names": ".*Apache.*2\\.0", "files": ["apache_v2/license.txt"]},
  "BSD-2-Clause": {"names": "BSD-2-Clause", "files": ["bsd_2/header.txt"]},
  "BSD-3-Clause": {"names": ".*BSD-3-Clause", "files": ["bsd_3/header.txt.ftl"]},
  "GPL-2.0 with the Classpath exception": {"names": ".*gplv2\\+ce.html", "files": []},
  "LGPL-3.0": {"names": ".*/lgpl.txt", "files": ["lgpl_v3/license.txt", "gpl_v3/license.txt"]},
  "MIT": {"names": ".*MIT.*", "files": ["mit/header.txt"]}
}>
<#-- These licences ask for a copyright line, which the libraries' own jars lack. -->
<#assign COPYRIGHTS = {
  "jline-terminal": "2002-2016, the original author(s)",
  "jopt-simple": "2004-2015 Paul R. Holser, Jr.",
  "progressbar": "2015-2020 Tongfei Chen"
}>
<#assign organizationName = "copyright holder" used = []>
This jar bundles the libraries below, whole or in part. Each stays under its own licence and the copyright of its authors,
and its source is at its project's address. The texts of the licences follow the list. The licence and notice files that
the libraries ship are in this jar too, with their own copyright lines.
<#list dependencyMap as entry>
<#assign library = entry.getKey()>

${library.name} (${library.groupId}:${library.artifactId}:${library.version})
  Project: ${library.url!"no address given"}
<#if library.organization??>
  By: ${library.organization.name}
<#elseif library.developers?has_content>
  By: <#list library.developers as developer>${developer.name!developer.id}<#sep>, </#list>
</#if>
<#if COPYRIGHTS[library.artifactId]??>
  Copyright (c) ${COPYRIGHTS[library.artifactId]}
</#if>
<#list library.licenses as licence>
<#assign known = TEXTS?keys?filter(id -> [licence.name, licence.url!""]?filter(name -> name?matches(TEXTS[id].names))?has_content)>
<#if known?size != 1><#stop "There is no text for the licence of ${library.name}: ${licence.name}"></#if>
<#assign used += known>
  Licence: ${known[0]}<#if !TEXTS[known[0]].files?has_content>, which is the file LICENSE in this jar</#if>
</#list>
</#list>
<#list TEXTS as id, text>
<#if used?seq_contains(id) && text.files?has_content>

==== ${id} ====
<#list text.files as file>

<#include "/META-INF/licenses/" + file>
</#list>
</#if>
</#list>
