<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.flowsieve.FlowSieve</id>
  <name>FlowSieve</name>
  <summary>Find the unusual in network traffic</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      FlowSieve reads flow logs and packet captures, learns what normal traffic looks like, and flags the rest.
      It captures nothing itself, and opens no network connection.
    </p>
    <ul>
      <li>Reads NetFlow data sets, Zeek, Suricata, CICFlowMeter, Argus, nfdump, pcap and pcapng</li>
      <li>Detects without labels, and measures its own error rate where there are some</li>
      <li>Groups alerts into incidents, says why each was flagged, and writes reports</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.flowsieve.FlowSieve.desktop</launchable>
  <provides>
    <binary>flowsieve</binary>
    <binary>flowsieve-cli</binary>
    <mediatype>application/x-flowsieve-workspace</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
