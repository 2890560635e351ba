<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>flowsieve::DataPage</name>
    <message numerus="yes">
        <source>from %Ln files</source>
        <translation>
            <numerusform>from one file</numerusform>
            <numerusform>from %Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flowsieve::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln rows</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flowsieve::Jobs</name>
    <message numerus="yes">
        <source>Exported %Ln rows to %1.</source>
        <translation>
            <numerusform>Exported one row to %1.</numerusform>
            <numerusform>Exported %Ln rows to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flowsieve::NewRunNotice</name>
    <message numerus="yes">
        <source>There are %Ln new runs. The newest is %1, on %2.</source>
        <translation>
            <numerusform>There is %Ln new run. The newest is %1, on %2.</numerusform>
            <numerusform>There are %Ln new runs. The newest is %1, on %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flowsieve::PacketsDialog</name>
    <message numerus="yes">
        <source>%Ln packets.</source>
        <translation>
            <numerusform>One packet.</numerusform>
            <numerusform>%Ln packets.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flowsieve::ResultsPage</name>
    <message numerus="yes">
        <source>%Ln packets</source>
        <translation>
            <numerusform>%Ln packet</numerusform>
            <numerusform>%Ln packets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flows</source>
        <translation>
            <numerusform>%Ln flow</numerusform>
            <numerusform>%Ln flows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flowsieve::SuspectsDialog</name>
    <message numerus="yes">
        <source>%Ln rows</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flowsieve::Tr</name>
    <message numerus="yes">
        <source>%Ln packets</source>
        <translation>
            <numerusform>%Ln packet</numerusform>
            <numerusform>%Ln packets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flows</source>
        <translation>
            <numerusform>%Ln flow</numerusform>
            <numerusform>%Ln flows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 packets, %Ln were flagged as unusual.</source>
        <translation>
            <numerusform>Of %1 packets, one was flagged as unusual.</numerusform>
            <numerusform>Of %1 packets, %Ln were flagged as unusual.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 flows, %Ln were flagged as unusual.</source>
        <translation>
            <numerusform>Of %1 flows, one was flagged as unusual.</numerusform>
            <numerusform>Of %1 flows, %Ln were flagged as unusual.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By the labels in the data, %1 of the alerts are attacks, and %Ln attack rows were missed.</source>
        <translation>
            <numerusform>By the labels in the data, %1 of the alerts are attacks, and one attack row was missed.</numerusform>
            <numerusform>By the labels in the data, %1 of the alerts are attacks, and %Ln attack rows were missed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flowsieve::VerdictActions</name>
    <message numerus="yes">
        <source>A note on these %Ln rows:</source>
        <translation>
            <numerusform>A note on this row:</numerusform>
            <numerusform>A note on these %Ln rows:</numerusform>
        </translation>
    </message>
</context>
</TS>
