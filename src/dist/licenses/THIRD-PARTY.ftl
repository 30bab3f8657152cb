<#-- A library that is not under the Apache License needs its text here, as GROUP.txt, or the build fails. -->
lib/npuzzle.jar includes the libraries below. The notices that they ship with are in its folder META-INF.

<#assign texts = []>
<#list dependencyMap as entry>
    <#assign library = entry.key, licence = entry.value?join(" or ")>
    <#assign text = licence?contains("Apache")?then("Apache-2.0", library.groupId)>
    <#assign texts = texts + texts?seq_contains(text)?then([], [text])>
${library.groupId}:${library.artifactId}:${library.version}, under ${licence}
</#list>
<#list texts as text>

==== ${text} ====

    <#include text + ".txt" parse=false>
</#list>
