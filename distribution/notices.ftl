This jar bundles the libraries below, whole or in part. Each stays under its own licence, and its source is at its
project's address. The licence and notice files that they ship are in this jar too.
<#list dependencyMap as entry>
<#assign library = entry.getKey()>

${library.name} (${library.groupId}:${library.artifactId}:${library.version})
  Project: ${library.url!"no address given"}
<#if library.organization??>
  By: ${library.organization.name}
<#elseif library.developers?has_content>
  By: <#list library.developers as developer>${developer.name!developer.id}<#sep>, </#list>
</#if>
<#list library.licenses as licence>
  Licence: ${licence.name}<#if licence.url??>, ${licence.url}</#if>
</#list>
</#list>
